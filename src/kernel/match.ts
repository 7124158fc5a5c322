// The referee, `Match`. It checks each move against a game's rules, plays it, and appends it to the match's record.

import * as v from "valibot";
import type { BotLevel } from "./bot.ts";
import type {
  GameTypes,
  MatchResult,
  Outcome,
  ReadFile,
  Refusal,
  Rules,
  Seat,
  Stamper,
  Stats,
  Step,
  Viewer,
} from "./game.ts";
import { seatsUpTo } from "./game.ts";
import { EARLY_ENDS, outcomeOf } from "./outcome.ts";
import { clocksOf, type LogLine, type Position, type RunningDeadline } from "./position.ts";
import {
  type Entry,
  formatFor,
  type GiveUpEntry,
  headerSchema,
  type Mark,
  type MatchRecord,
  newRecord,
  type Setup,
  withMarks,
} from "./record.ts";
import { fail, must, ok, type Result } from "./result.ts";
import { refusalOf } from "./schema.ts";
import { checkSetup } from "./setup.ts";

/** What a caller may choose of a new record, beyond its setup. */
const identitySchema = v.pick(headerSchema, ["id", "date", "seed"]);

/** A position is kept every so many entries, so that going back anywhere replays few. */
const CHECKPOINT_EVERY = 64;

export type EntryResult = Result<Entry, Refusal>;

/** The entry that a move would add, and the position to which it would lead. */
type TriedMove<G extends GameTypes> = Result<{ readonly entry: Entry; readonly position: Position<G> }, Refusal>;

/** One match of any game. It has no clock of its own: the caller gives the time of each move. */
export class Match<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  readonly options: G["options"];
  #header: MatchRecord;
  #entries: Entry[] = [];
  #checkpoints: Position<G>[];
  #position: Position<G>;
  #stamper: Stamper<G> | undefined;

  private constructor(rules: Rules<G>, header: MatchRecord, options: G["options"], startState?: G["state"]) {
    this.rules = rules;
    this.options = options;
    this.#header = { ...header, options, entries: [] };
    const state = startState ?? rules.start(options, header.players.length, header.seed, header.rules);
    this.#position = { state, gaveUpGroups: [], ...clocksOf(rules, state, 0) };
    this.#checkpoints = [this.#position];
  }

  static start<G extends GameTypes>(rules: Rules<G>, setup: Setup): Result<Match<G>, Refusal> {
    const record = newRecord(setup, rules);
    const named = v.safeParse(identitySchema, record);
    return named.success ? Match.replay(rules, record) : fail(refusalOf("bad-record", named.issues));
  }

  /** Plays a record again, checking each entry. A refusal carries the `entry` at fault, counted from 1. */
  static replay<G extends GameTypes>(rules: Rules<G>, record: MatchRecord): Result<Match<G>, Refusal> {
    return Match.replayFrom(rules, record, undefined);
  }

  /** Like `replay`, for a caller that may already have the state with which the record starts. @internal */
  static replayFrom<G extends GameTypes>(
    rules: Rules<G>,
    record: MatchRecord,
    startState: G["state"] | undefined,
  ): Result<Match<G>, Refusal> {
    if (record.rules > rules.version) return fail({ code: "newer-release" });
    const options = checkSetup(rules, record.options, record.players.length);
    if (!options.ok) return options;
    const match = new Match(rules, record, options.value, startState);
    for (const [index, entry] of record.entries.entries()) {
      const result = match.append(entry);
      if (!result.ok) return fail({ ...result.error, entry: index + 1 });
    }
    return ok(match);
  }

  /** Loads what new moves are stamped from, such as a word list. A replay needs none of it. */
  async prepare(readFile?: ReadFile, precomputed?: unknown): Promise<this> {
    this.#stamper ??= await this.rules.stamps?.load(this.options, readFile, precomputed);
    return this;
  }

  /** Whether this move can be played now, or must wait for `prepare`. @internal */
  isPreparedFor(move: unknown): boolean {
    const { stamps } = this.rules;
    if (!stamps || this.#stamper) return true;
    return v.is(this.rules.move, move) && stamps.isUnstamped?.(this.state, move) === true;
  }

  /** Returns a separate match, as this one stood after its first `length` entries. */
  upTo(length: number): Match<G> {
    const earlier = new Match(this.rules, this.#header, this.options, must(this.#checkpoints[0]).state);
    earlier.#checkpoints = this.#checkpoints.slice(0, Math.floor(length / CHECKPOINT_EVERY) + 1);
    earlier.#position = must(earlier.#checkpoints.at(-1));
    earlier.#entries = this.#entries.slice(0, (earlier.#checkpoints.length - 1) * CHECKPOINT_EVERY);
    for (const entry of this.#entries.slice(earlier.length, length)) earlier.append(entry);
    return earlier;
  }

  /** @internal */
  mark(mark: Mark): void {
    this.#header = withMarks(this.#header, [mark]);
  }

  get record(): MatchRecord {
    return { ...this.#header, format: formatFor(this.#entries), entries: [...this.#entries] };
  }

  get header(): Omit<MatchRecord, "entries"> {
    return this.#header;
  }

  get players(): MatchRecord["players"] {
    return this.#header.players;
  }

  get length(): number {
    return this.#entries.length;
  }

  get elapsed(): number {
    return this.#entries.at(-1)?.at ?? 0;
  }

  /** The game's state. It holds every secret, so it must never reach a player. @internal */
  get state(): G["state"] {
    return this.#position.state;
  }

  get outcome(): Outcome | undefined {
    const { state, gaveUpGroups, earlyEnd, standIns } = this.#position;
    const groups = standIns ? [this.standInSeats, ...gaveUpGroups] : gaveUpGroups;
    return outcomeOf(this.rules, state, this.players.length, { groups, earlyEnd });
  }

  get stats(): Stats {
    return this.rules.stats(this.state);
  }

  get result(): MatchResult | undefined {
    const { outcome } = this;
    return outcome && { outcome, stats: this.stats };
  }

  get waitingFor(): readonly Seat[] {
    return this.outcome ? [] : this.rules.waitingFor(this.state);
  }

  get deadline(): RunningDeadline<G> | undefined {
    return this.outcome ? undefined : this.#position.deadline;
  }

  view(viewer: Viewer): G["view"] {
    return this.rules.view(this.state, viewer);
  }

  /** The events that this viewer may see, from the entry at `from` on, without those of moves taken back. */
  logFor(viewer: Viewer, from = 0): LogLine<G>[] {
    const sees = ({ seenBy }: G["event"]): boolean =>
      !seenBy || viewer === "all" || (viewer !== "spectator" && seenBy.includes(viewer));
    const lines: LogLine<G>[] = [];
    for (let log = this.#position.log; log && log.line.index >= from; log = log.before) {
      const line = log.line.events.every(sees) ? log.line : { ...log.line, events: log.line.events.filter(sees) };
      if (line.events.length > 0) lines.push(line);
    }
    return lines.reverse();
  }

  /** The bot that plays this seat now: its own, or a stand-in. @internal */
  botAt(seat: Seat): BotLevel | undefined {
    return this.players[seat]?.bot ?? this.#position.standIns?.[seat];
  }

  /** The seats of people for whom a bot is playing. @internal */
  get standInSeats(): Seat[] {
    return seatsUpTo(this.players.length).filter((seat) => this.#position.standIns?.[seat]);
  }

  /** @internal */
  hasGivenUp(seat: Seat): boolean {
    return this.#position.gaveUpGroups.some((group) => group.includes(seat));
  }

  /** Whether the match would go on if these seats gave up. It takes two who remain, one of them a person. @internal */
  playsOnWithout(seats: readonly Seat[]): boolean {
    const remaining = seatsUpTo(this.players.length).filter((seat) => !seats.includes(seat) && !this.hasGivenUp(seat));
    return this.rules.eliminate !== undefined && remaining.length > 1 && remaining.some((seat) => !this.botAt(seat));
  }

  /** When an awaited seat's wait began: as its turn came, or with its own last entry. @internal */
  awaitedSince(seat: Seat): number {
    return this.#position.awaitedSince[seat] ?? this.elapsed;
  }

  /** Returns the entries from the index `from` on. @internal */
  entriesFrom(from: number): Entry[] {
    return this.#entries.slice(from);
  }

  canUndo(seat: Seat): boolean {
    return this.#position.undo?.seat === seat && this.waitingFor.includes(seat);
  }

  /** Checks a player's move, which may be anything that came from outside, and plays it. */
  play(seat: Seat, move: unknown, at: number): EntryResult {
    return this.#accept(this.#tryNewMove(seat, move, this.#notBeforeLast(at)));
  }

  /** Returns the refusal that `play` would give now, if any, without playing the move. @internal */
  refusalFor(seat: Seat, move: unknown): Refusal | undefined {
    const tried = this.#tryNewMove(seat, move, this.elapsed);
    return tried.ok ? undefined : tried.error;
  }

  undo(seat: Seat, at: number): EntryResult {
    return this.append({ at: this.#notBeforeLast(at), seat, act: "undo" });
  }

  /** Ends the match, with this seat ranked last. */
  resign(seat: Seat, at: number): EntryResult {
    return this.append({ at: this.#notBeforeLast(at), seat, act: "resign" });
  }

  /**
   * Takes a seat out, and ends the match unless the rest can play on. `others` give up at the same moment, and share its
   * placing. @internal
   */
  giveUp(act: GiveUpEntry["act"], seat: Seat, at: number, others: readonly Seat[] = []): EntryResult {
    const continues = this.playsOnWithout([seat, ...others]);
    // An entry past a running deadline would leave no time at which to play the deadline's own move.
    const inTime = Math.min(at, (continues ? this.deadline?.dueAt : undefined) ?? at);
    return this.append({
      at: this.#notBeforeLast(inTime),
      seat,
      act,
      ...(others.length > 0 && { others }),
      ...(continues && { continues }),
    });
  }

  /** Appends an entry that a referee once wrote, so its stamp is trusted. Never pass it what a player sent. @internal */
  append(entry: Entry): EntryResult {
    if (entry.at < this.elapsed) return fail({ code: "time-backwards" });
    if ("move" in entry)
      return this.#accept(this.#tryMove(entry.seat, entry.move, entry.at, () => this.#parseStamp(entry.stamp)));
    if (this.outcome) return fail({ code: "match-over" });
    if (!this.players[entry.seat]) return fail({ code: "no-such-seat" });
    const before = this.#position;
    const { seat, at } = entry;
    switch (entry.act) {
      case "resign":
      case "forfeit":
        return this.#giveUp(entry);
      case "stop":
        return this.#advance(entry, { ...before, earlyEnd: EARLY_ENDS.stop });
      case "undo":
        return this.#undo(entry);
      default: {
        const standIns = { ...before.standIns, [seat]: "bot" in entry ? entry.bot : undefined };
        const clocks = clocksOf(this.rules, before.state, at, before, seat);
        return this.#advance(entry, { ...before, ...clocks, standIns, undo: undefined });
      }
    }
  }

  #undo(entry: Entry): EntryResult {
    if (!this.canUndo(entry.seat)) return fail({ code: "nothing-to-undo" });
    if (this.#isLate(entry.at)) return fail({ code: "time-up" });
    const { to } = must(this.#position.undo);
    if (this.rules.undoable === "marked") this.mark("undo");
    return this.#advance(entry, { ...to, ...clocksOf(this.rules, to.state, entry.at, this.#position, entry.seat) });
  }

  #giveUp(entry: GiveUpEntry): EntryResult {
    const { seat, at, act, others = [], continues } = entry;
    const before = this.#position;
    const seats = [...new Set([seat, ...others])];
    if (seats.some((other) => !this.players[other])) return fail({ code: "no-such-seat" });
    if (seats.some((other) => this.hasGivenUp(other))) return fail({ code: "gave-up" });
    const gaveUpGroups = [...before.gaveUpGroups, seats];
    if (!continues) return this.#advance(entry, { ...before, gaveUpGroups, earlyEnd: EARLY_ENDS[act] });
    if (!this.playsOnWithout(seats)) return fail({ code: "malformed-move" });
    if (this.#isLate(at)) return fail({ code: "time-up" });
    let step: Step<G> = { state: before.state, events: [] };
    for (const leaver of seats) {
      const next = must(this.rules.eliminate?.(step.state, leaver));
      step = { state: next.state, events: [...step.events, ...next.events] };
    }
    return this.#advance(entry, { ...this.#positionAfter(step, seat, at), gaveUpGroups });
  }

  #tryNewMove(seat: Seat, move: unknown, at: number): TriedMove<G> {
    if (!this.isPreparedFor(move)) throw new Error("Await prepare() before playing this game");
    return this.#tryMove(seat, move, at, (parsed) => ok(this.#stamper?.stamp(this.state, seat, parsed)));
  }

  #tryMove(
    seat: Seat,
    given: unknown,
    at: number,
    stampOf: (move: G["move"]) => Result<G["stamp"], Refusal>,
  ): TriedMove<G> {
    if (this.outcome) return fail({ code: "match-over" });
    const mayMove =
      this.waitingFor.includes(seat) || (this.players[seat] && this.rules.mayInterrupt?.(this.state, seat));
    if (!mayMove) return fail({ code: "not-your-turn" });
    if (this.#isLate(at)) return fail({ code: "time-up" });
    const before = this.#position;
    const move = v.safeParse(this.rules.move, given, { abortEarly: true });
    if (!move.success) return fail({ code: "malformed-move" });
    const stamp = stampOf(move.output);
    if (!stamp.ok) return stamp;
    const step = this.rules.play(before.state, seat, move.output, stamp.value);
    if (!step.ok) return step;

    const undoable = this.rules.undoable && !step.value.events.some((event) => event.reveals);
    return ok({
      entry: { at, seat, move: move.output, ...(stamp.value !== undefined && { stamp: stamp.value }) },
      position: this.#positionAfter(step.value, seat, at, undoable ? { seat, to: before } : undefined),
    });
  }

  #accept(tried: TriedMove<G>): EntryResult {
    return tried.ok ? this.#advance(tried.value.entry, tried.value.position) : tried;
  }

  #positionAfter({ state, events }: Step<G>, seat: Seat, at: number, undo?: Position<G>["undo"]): Position<G> {
    const before = this.#position;
    const { deadline, awaitedSince } = clocksOf(this.rules, state, at, before, seat);
    const standInSeats = before.standIns && this.standInSeats;
    const line = { index: this.length, seat, at, events, ...(standInSeats?.length && { standInSeats }) };
    const log = { line, before: before.log };
    return { state, log, deadline, awaitedSince, gaveUpGroups: before.gaveUpGroups, standIns: before.standIns, undo };
  }

  #parseStamp(stamp: unknown): Result<G["stamp"], Refusal> {
    if (stamp === undefined) return ok(undefined);
    const parsed = this.rules.stamps && v.safeParse(this.rules.stamps.schema, stamp, { abortEarly: true });
    return parsed?.success ? ok(parsed.output) : fail({ code: "malformed-move" });
  }

  #advance(entry: Entry, position: Position<G>): EntryResult {
    this.#entries.push(entry);
    this.#position = position;
    if (this.length % CHECKPOINT_EVERY === 0) this.#checkpoints.push(position);
    return ok(entry);
  }

  #isLate(at: number): boolean {
    const { deadline } = this.#position;
    return deadline !== undefined && at > deadline.dueAt;
  }

  #notBeforeLast(at: number): number {
    return Math.max(Math.round(at), this.elapsed);
  }
}

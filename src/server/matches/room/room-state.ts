import type { Manifest } from "../../../games/manifest.ts";
import type { MatchResult, Refusal, Rules, Seat } from "../../../kernel/game.ts";
import { type EntryResult, Match } from "../../../kernel/match.ts";
import { type GiveUpEntry, parseRecord } from "../../../kernel/record.ts";
import type { Result } from "../../../kernel/result.ts";
import { scoreOf } from "../../../kernel/score.ts";
import { Stopwatch } from "../../../kernel/stopwatch.ts";
import { MAX_MATCH_BYTES } from "../../../protocol/limits.ts";
import type { Update } from "../../../protocol/messages.ts";
import type { Status } from "../../../protocol/requests.ts";
import type { Commit } from "../group-commit.ts";
import { recordOf, type StoredMatch } from "../match-store.ts";
import { FREE_SEAT, isFree, type MatchMetadata, type Occupant } from "../metadata.ts";

/** One connection. */
export interface RoomClient {
  /** The hash of its token. */
  readonly player: string;
  readonly address: string;
  send(update: Update): void;
  /** Whether the other end answers a ping in time. */
  responds(): Promise<boolean>;
  close(): void;
}

/** What has changed since the last commit. */
export interface News {
  paper?: boolean;
  seats?: boolean;
  /** Who is here, or what they wish. */
  seating?: boolean;
  chat?: boolean;
  clock?: boolean;
  /** The match started, or its clock did. */
  play?: boolean;
  pointed?: Update["pointed"];
}

const maskOf = (seats: readonly Seat[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0);

/** A match and the people at it, as one room has them in memory. */
export class RoomState {
  readonly game: Manifest;
  readonly rules: Rules;
  readonly clock: Stopwatch;
  readonly visitors = new Set<RoomClient>();
  /** The last recorded for each seat. */
  readonly tickets: number[] = [];
  /** The connection that asked for a rematch, by seat. A request lasts only while its player is connected. */
  readonly wantRematch = new Map<Seat, RoomClient>();
  paper: MatchMetadata;
  match: Match | undefined;
  news: News = {};
  /** How many entries the database holds. */
  committed: number;
  /** The size of the record's first `entries`, as JSON. */
  readonly #measured = { entries: 0, bytes: 0 };
  readonly #patienceMs: number;
  readonly #opened = performance.now();
  readonly #lastSeen = new Map<string, number>();

  constructor(stored: StoredMatch, game: Manifest, rules: Rules, patienceMs: number) {
    this.game = game;
    this.rules = rules;
    this.paper = stored.paper;
    this.committed = stored.entries.length;
    this.clock = new Stopwatch(Math.max(stored.clock, stored.entries.at(-1)?.entry.at ?? 0));
    this.#patienceMs = patienceMs;
    for (const { entry, ticket } of stored.entries)
      this.tickets[entry.seat] = Math.max(ticket, this.tickets[entry.seat] ?? 0);
  }

  /** Replays the record, and loads what new moves need. */
  async deal(entries: StoredMatch["entries"]): Promise<Result<Match, Refusal>> {
    const record = parseRecord(recordOf({ paper: this.paper, entries }));
    const match = record.ok ? Match.replay(this.rules, record.value) : record;
    if (match.ok) this.match = match.value.outcome ? match.value : await match.value.prepare();
    return match;
  }

  /** Whether the start waits until all are connected. Nobody's time must run while they are away sending the link. */
  get needsEveryone(): boolean {
    return Boolean(this.rules.realTime || this.paper.moveSeconds || this.paper.quick);
  }

  get isReady(): boolean {
    const isSeated = (seat: Occupant): boolean =>
      !isFree(seat) && (!this.needsEveryone || !seat.player || this.isHere(seat));
    return !this.match && this.paper.seats.every(isSeated);
  }

  async start(): Promise<void> {
    this.amend({ header: { ...this.paper.header, date: new Date().toISOString() } });
    const match = await this.deal([]);
    if (!match.ok) throw new Error(`The match cannot start: ${match.error.code}`);
    this.amend({ firstAwaited: maskOf(match.value.waitingFor) });
    this.news.play = true;
  }

  amend(changes: Partial<MatchMetadata>): void {
    this.paper = { ...this.paper, ...changes };
    Object.assign(
      this.news,
      { paper: true },
      changes.chat ? { chat: true } : { seating: true },
      changes.seats && { seats: true },
    );
  }

  seatOf({ player }: RoomClient): Seat | undefined {
    const seat = this.paper.seats.findIndex((occupant) => occupant.player === player);
    return seat < 0 ? undefined : seat;
  }

  isHere({ player }: Pick<Occupant, "player">): boolean {
    for (const visitor of this.visitors) if (visitor.player === player) return true;
    return false;
  }

  leave(visitor: RoomClient): void {
    if (!this.visitors.delete(visitor)) return;
    this.news.seating = true;
    const seat = this.seatOf(visitor);
    if (seat === undefined) return;
    this.#lastSeen.set(visitor.player, performance.now());
    if (!this.isHere(visitor)) this.wantRematch.delete(seat);
  }

  /** Absence counts from when this room opened at the earliest, so not while the server was down. */
  claimInMs(occupant: Occupant): number | undefined {
    if (!occupant.player || this.isHere(occupant)) return undefined;
    const since = this.#lastSeen.get(occupant.player) ?? this.#opened;
    return Math.max(0, Math.ceil(since + this.#patienceMs - performance.now()));
  }

  /** Whether a bot would take the seat of someone who left. Only in a team: in a contest nobody is played for. */
  get standsIn(): boolean {
    const { seats } = this.paper;
    const people = seats.filter(({ player }, seat) => player && !this.match?.botAt(seat));
    return this.game.botLevels.length > 0 && people.length > 1 && this.rules.cooperative === true;
  }

  /** The playing time to write in a new entry. */
  get now(): number {
    return Math.max(this.match?.elapsed ?? 0, Math.round(this.clock.now()));
  }

  /** In a team, has a bot stand in for this seat. In a contest, takes it out, with any `others` that leave as it does. */
  giveUp(match: Match, seat: Seat, act: GiveUpEntry["act"], others: readonly Seat[] = []): EntryResult {
    const bot = this.standsIn ? this.game.botLevels.at(-1) : undefined;
    this.news.seating = true;
    return bot ? match.append({ at: this.now, seat, act: "stand-in", bot }) : match.giveUp(act, seat, this.now, others);
  }

  /** Ends a match whose record has outgrown the limit, which bounds the disk and the time that it takes to reopen. */
  stopIfTooLong(): void {
    const { match } = this;
    if (!match || match.outcome) return;
    const fresh = match.entriesFrom(this.#measured.entries);
    this.#measured.entries = match.length;
    for (const entry of fresh) this.#measured.bytes += JSON.stringify(entry).length;
    if (this.#measured.bytes > MAX_MATCH_BYTES)
      match.append({ at: this.now, seat: fresh.at(-1)?.seat ?? 0, act: "stop" });
  }

  /** What the database lacks, if anything. */
  makeCommit(room: string): Commit | undefined {
    const { match, paper, news } = this;
    const fresh = match?.entriesFrom(this.committed) ?? [];
    if (fresh.length === 0 && !news.paper && !news.clock) return undefined;
    const { id } = paper.header;
    const waiting = maskOf(match?.waitingFor ?? []);
    const entries = fresh.map((entry, index) => ({
      match: id,
      sequence: this.committed + index,
      entry: JSON.stringify(entry),
      ticket: this.tickets[entry.seat] ?? 0,
      waiting,
    }));
    const result = fresh.length > 0 ? match?.result : undefined;
    const status: Status = match ? (match.outcome ? "over" : "playing") : "lobby";
    return {
      match: id,
      room,
      entries,
      clock: news.clock ? this.clock.now() : undefined,
      standing: news.paper || result ? { status, paper: paper, reseated: news.seats === true } : undefined,
      score: result && this.#rankedScore(result),
    };
  }

  get isRanked(): boolean {
    return this.paper.ranked && (this.match?.header.marks.length ?? 0) === 0;
  }

  #rankedScore(result: MatchResult): Commit["score"] {
    const [{ name, player } = FREE_SEAT] = this.paper.seats;
    const scoring = this.rules.scoring(this.paper.header.options, 1);
    const score = this.isRanked ? scoreOf(scoring, result, 0) : undefined;
    return player && score !== undefined ? { scoring, score, player, name } : undefined;
  }
}

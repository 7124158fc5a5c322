import type { Manifest } from "../../games/manifest.ts";
import type { MatchResult, Rules, Seat } from "../../kernel/game.ts";
import { Match, type Verdict } from "../../kernel/match.ts";
import { scoreOf } from "../../kernel/score.ts";
import { Stopwatch } from "../../kernel/stopwatch.ts";
import type { Update } from "../../protocol/messages.ts";
import type { Status } from "../../protocol/requests.ts";
import type { Commit } from "../store/commits.ts";
import { isFree, NOBODY, type Occupant, type Paper } from "../store/paper.ts";
import { recordOf, type StoredMatch } from "../store/store.ts";

/** One connection. */
export interface Visitor {
  /** The hash of its token. */
  readonly player: string;
  readonly address: string;
  send(update: Update): void;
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
  rematchAsker?: Visitor;
}

const maskOf = (seats: readonly Seat[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0);

/** A match and the people at it, as one room has them in memory. */
export class Sitting {
  readonly game: Manifest;
  readonly rules: Rules;
  readonly clock: Stopwatch;
  readonly visitors = new Set<Visitor>();
  /** The last recorded for each seat. */
  readonly tickets: number[] = [];
  readonly wantRematch = new Set<Seat>();
  paper: Paper;
  match: Match | undefined;
  news: News = {};
  /** How many entries the database holds. */
  committed: number;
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
  async deal(entries: StoredMatch["entries"]): Promise<Match> {
    const match = Match.replay(this.rules, recordOf({ paper: this.paper, entries }));
    if (!match.ok) throw new Error(`The stored match does not replay: ${match.error.code}`);
    this.match = match.value.outcome ? match.value : await match.value.prepare();
    return this.match;
  }

  /** Where time counts from the start, nobody's must run while they are away sending the link. */
  get isReady(): boolean {
    const { seats, moveSeconds, quick } = this.paper;
    const timed = this.rules.realTime || moveSeconds || quick;
    return !this.match && seats.every((seat) => !isFree(seat) && (!timed || !seat.player || this.isHere(seat)));
  }

  async start(): Promise<void> {
    this.amend({ header: { ...this.paper.header, date: new Date().toISOString() } });
    this.amend({ firstAwaited: maskOf((await this.deal([])).waitingFor) });
    this.news.play = true;
  }

  amend(changes: Partial<Paper>): void {
    this.paper = { ...this.paper, ...changes };
    Object.assign(
      this.news,
      { paper: true },
      changes.chat ? { chat: true } : { seating: true },
      changes.seats && { seats: true },
    );
  }

  seatOf({ player }: Visitor): Seat | undefined {
    const seat = this.paper.seats.findIndex((occupant) => occupant.player === player);
    return seat < 0 ? undefined : seat;
  }

  isHere({ player }: Occupant): boolean {
    for (const visitor of this.visitors) if (visitor.player === player) return true;
    return false;
  }

  leave(visitor: Visitor): void {
    if (!this.visitors.delete(visitor)) return;
    if (this.seatOf(visitor) !== undefined) this.#lastSeen.set(visitor.player, performance.now());
    this.news.seating = true;
  }

  /** Absence counts from when this room opened at the earliest, so not while the server was down. */
  claimInMs(occupant: Occupant): number | undefined {
    if (!occupant.player || this.isHere(occupant)) return undefined;
    const since = this.#lastSeen.get(occupant.player) ?? this.#opened;
    return Math.max(0, Math.ceil(since + this.#patienceMs - performance.now()));
  }

  /** One player's leaving must not end a match for several others. */
  get standsIn(): boolean {
    const { seats } = this.paper;
    const people = seats.filter(({ player }, seat) => player && !this.match?.botAt(seat));
    return this.game.botLevels.length > 0 && people.length > 1 && (this.rules.cooperative === true || seats.length > 2);
  }

  /** Has a bot stand in for this seat, or else ends the match. */
  giveUp(match: Match, seat: Seat, act: "resign" | "forfeit"): Verdict {
    const at = Math.max(match.elapsed, Math.round(this.clock.now()));
    const bot = this.standsIn ? this.game.botLevels.at(-1) : undefined;
    this.news.seating = true;
    return match.append(bot ? { at, seat, act: "stand-in", bot } : { at, seat, act });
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
    const [{ name, player } = NOBODY] = this.paper.seats;
    const scoring = this.rules.scoring(this.paper.header.options, 1);
    const score = this.isRanked ? scoreOf(scoring, result, 0) : undefined;
    return player && score !== undefined ? { scoring, score, player, name } : undefined;
  }
}

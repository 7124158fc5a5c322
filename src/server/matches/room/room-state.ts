// What a room holds in memory: one match and the clients connected to it. Only `apply` changes it, from an event,
// except that the referee appends an entry to `match` as it checks it.

import type { EventRules } from "../../../games/event-rules.ts";
import type { Manifest } from "../../../games/manifest.ts";
import type { Rules, Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import type { Entry } from "../../../kernel/record.ts";
import { Stopwatch } from "../../../kernel/stopwatch.ts";
import type { ChatLine } from "../../../protocol/messages.ts";
import { blankNames } from "../blank-names.ts";
import type { MatchMetadata, Occupant, StoredMatch } from "../metadata.ts";
import type { RoomClient } from "./room-client.ts";
import type { RoomEvent } from "./room-events.ts";

const MAX_CHAT_LINES = 30;

interface RoomSetup {
  readonly stored: StoredMatch;
  readonly game: Manifest;
  readonly rules: Rules;
  /** Defined while the match is in a race that has not ended. */
  readonly raceRules?: EventRules;
  /** The stored match, replayed. Undefined in the lobby. */
  readonly match: Match | undefined;
  /** How long a player may be away before the others can claim the win. */
  readonly patienceMs: number;
}

/** The next person in a seat must not seem to have written its lines. And a later erasure could not find the name here. */
function chatWithout({ chat, seats }: MatchMetadata, leaver: Seat): ChatLine[] {
  const names = [seats[leaver]?.name ?? ""];
  return chat.flatMap(({ seat, text }) => (seat === leaver ? [] : { seat, text: blankNames(text, names) }));
}

export class RoomState {
  readonly game: Manifest;
  readonly rules: Rules;
  readonly raceRules: RoomSetup["raceRules"];
  readonly clock: Stopwatch;
  readonly #clients = new Set<RoomClient>();
  readonly #rematchRequests = new Map<Seat, RoomClient>();
  readonly #dueDates: Map<Seat, number>;
  readonly #tickets: number[] = [];
  /** When each player's last connection closed. */
  readonly #leftAt = new Map<string, number>();
  readonly #openedAt = performance.now();
  readonly #patienceMs: number;
  readonly #recordSize = { entries: 0, bytes: 0 };
  #metadata: MatchMetadata;
  #match: Match | undefined;

  constructor({ stored, game, rules, raceRules, match, patienceMs }: RoomSetup) {
    this.game = game;
    this.rules = rules;
    this.raceRules = raceRules;
    this.clock = new Stopwatch(Math.max(stored.clock, match?.elapsed ?? 0));
    this.#patienceMs = patienceMs;
    this.#metadata = stored.metadata;
    this.#dueDates = new Map(stored.dueDates);
    this.#match = match;
    if (match) for (const { entry, ticket } of stored.entries) this.#countEntry(entry, ticket);
  }

  get metadata(): MatchMetadata {
    return this.#metadata;
  }

  /** The referee. Undefined until the match starts. */
  get match(): Match | undefined {
    return this.#match;
  }

  get clients(): ReadonlySet<RoomClient> {
    return this.#clients;
  }

  /** The client that asked for a rematch, by seat. A request lasts only while its player is connected. */
  get rematchRequests(): ReadonlyMap<Seat, RoomClient> {
    return this.#rematchRequests;
  }

  /** With days per move: the date by which each awaited seat must move. */
  get dueDates(): ReadonlyMap<Seat, number> {
    return this.#dueDates;
  }

  /** The entries that are stored or have had their event, and their size as JSON. */
  get recordSize(): { readonly entries: number; readonly bytes: number } {
    return this.#recordSize;
  }

  /** The playing time to write in a new entry. */
  get now(): number {
    return Math.max(this.#match?.elapsed ?? 0, Math.round(this.clock.now()));
  }

  get isRanked(): boolean {
    return this.#metadata.ranked && (this.#match?.header.marks.length ?? 0) === 0;
  }

  /** Whether a bot would take the seat of someone who left. That is only in a team: a rival is never played for. */
  get allowsStandIn(): boolean {
    const people = this.#metadata.seats.flatMap(({ player }, seat) =>
      player && !this.#match?.botAt(seat) ? player : [],
    );
    return this.game.botLevels.length > 0 && new Set(people).size > 1 && this.rules.cooperative === true;
  }

  /** Returns undefined for a spectator. Of the seats of someone who plays several, it returns the one that is awaited. */
  seatOf({ player }: RoomClient): Seat | undefined {
    const seats = this.#seatsOf(player);
    return (seats.length > 1 ? seats.find((seat) => this.#match?.waitingFor.includes(seat)) : undefined) ?? seats[0];
  }

  /** Returns this seat, and any other that its person plays. */
  seatsPlayedWith(seat: Seat): Seat[] {
    const player = this.#metadata.seats[seat]?.player;
    return player ? this.#seatsOf(player) : [seat];
  }

  isConnected({ player }: Pick<Occupant, "player">): boolean {
    for (const client of this.#clients) if (client.player === player) return true;
    return false;
  }

  /** Whether this person is connected, or has been since the room opened. */
  hasConnected(occupant: Occupant): boolean {
    return this.isConnected(occupant) || this.#leftAt.has(occupant.player ?? "");
  }

  /** The ticket of the last recorded command of this seat's person. */
  lastTicket(seat: Seat): number {
    return Math.max(...this.seatsPlayedWith(seat).map((own) => this.#tickets[own] ?? 0));
  }

  /**
   * How long until the others may go on without this person, or undefined if they are connected or have days for their
   * move. Absence counts from when the room opened at the earliest, so never while the server was down.
   */
  claimInMs(occupant: Occupant): number | undefined {
    if (!occupant.player || this.isConnected(occupant) || this.#metadata.days) return undefined;
    const since = this.#leftAt.get(occupant.player) ?? this.#openedAt;
    return Math.max(0, Math.ceil(since + this.#patienceMs - performance.now()));
  }

  apply(event: RoomEvent): void {
    const { seats, chat } = this.#metadata;
    switch (event.type) {
      case "client-joined":
        this.#clients.add(event.client);
        break;
      case "client-left":
        this.#remove(event.client);
        break;
      case "seat-changed":
        this.#update({
          seats: seats.with(event.seat, event.occupant),
          chat: event.occupant.player ? chat : chatWithout(this.#metadata, event.seat),
        });
        break;
      case "chat-sent":
        this.#update({ chat: [...chat, event.line].slice(-MAX_CHAT_LINES) });
        break;
      case "match-started":
        this.#match = event.match;
        this.#update({ status: "playing", date: event.match.header.date });
        break;
      case "clock-started":
        this.clock.run(true);
        break;
      case "entry-added":
        this.#countEntry(event.entry, event.ticket);
        break;
      case "due-date-changed":
        if (event.dueDate === undefined) this.#dueDates.delete(event.seat);
        else this.#dueDates.set(event.seat, event.dueDate);
        break;
      case "run-unranked":
        this.#update({ ranked: false });
        break;
      case "match-finished":
        this.#update({ status: "over", ranked: this.isRanked });
        break;
      case "rematch-requested":
        this.#rematchRequests.set(event.seat, event.client);
        break;
      case "rematch-created":
        this.#update({ rematch: event.id });
        break;
      case "rematch-refused":
        this.#rematchRequests.clear();
        break;
      default:
        event.type satisfies "command-answered" | "cell-pointed" | "clock-saved";
    }
  }

  #seatsOf(player: string): Seat[] {
    // This runs several times for each move, and `flatMap` is slow.
    const own = [];
    for (const [seat, occupant] of this.#metadata.seats.entries()) if (occupant.player === player) own.push(seat);
    return own;
  }

  #update(changes: Partial<MatchMetadata>): void {
    this.#metadata = { ...this.#metadata, ...changes };
  }

  #countEntry(entry: Entry, ticket: number): void {
    this.#tickets[entry.seat] = Math.max(ticket, this.lastTicket(entry.seat));
    this.#recordSize.entries++;
    this.#recordSize.bytes += JSON.stringify(entry).length;
  }

  #remove(client: RoomClient): void {
    this.#clients.delete(client);
    const seat = this.seatOf(client);
    if (seat === undefined) return;
    this.#leftAt.set(client.player, performance.now());
    if (!this.isConnected(client)) this.#rematchRequests.delete(seat);
  }
}

// The room that runs one online match, whatever the transport. It works in batches: it turns all that has come in into
// events, commits them, and only then sends updates. Nothing changes during a commit, so no client is ever ahead of the
// database.

import { findGame } from "../../../catalog/games.ts";
import type { BotRunner } from "../../../kernel/bot.ts";
import type { ReadFile, Refusal } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { MAX_MATCH_BYTES, MAX_SPECTATORS } from "../../../protocol/limits.ts";
import type { Command, Update } from "../../../protocol/messages.ts";
import type { MatchStore } from "../match-store.ts";
import { type DealInWorker, replay } from "../replay.ts";
import { seatResultsOf } from "../results.ts";
import { handleCommand } from "./commands.ts";
import { commitFor } from "./commit.ts";
import { dueDateChanges, forfeitOverdue, hasDates, overdueSeats } from "./due-dates.ts";
import type { RoomClient } from "./room-client.ts";
import { entryAdded, type RoomEvent } from "./room-events.ts";
import { RoomState } from "./room-state.ts";
import { RoomTimers } from "./room-timers.ts";
import { answersFor, updatesFor } from "./updates.ts";

const MAX_TABS = 10;

/** What all rooms get from the server. */
export interface RoomServices {
  readonly store: Pick<MatchStore, "takeOver" | "commit" | "damage">;
  readonly patienceMs: number;
  /** Returns the reader of the files that the host of this event sent, such as a word list. */
  filesOf(event: string | undefined): ReadFile;
  readonly dealInWorker: DealInWorker;
  botsFor(match: Match, readFile: ReadFile): BotRunner;
  /** The lobby's part in each batch, before and after play: it starts the match or its rematch, when the players are ready. */
  startOrRematch(state: RoomState): AsyncIterable<RoomEvent>;
  onError(error: unknown, match: string): void;
}

/** How a room tells its transport what to do with it. */
interface RoomCallbacks {
  /** Whether the match would move on with nobody connected, so that the room must stay open. */
  onBusy(busy: boolean): void;
  onClose(): void;
}

export class MatchRoom {
  readonly #id: string;
  readonly #state: RoomState;
  readonly #services: RoomServices;
  readonly #callbacks: RoomCallbacks;
  #timers: RoomTimers | undefined;
  /** What has come in since the last batch began. Each function returns its events. */
  readonly #queue: (() => readonly RoomEvent[])[] = [];
  /** The events of the batch under way. */
  #events: RoomEvent[] = [];
  #working: Promise<void> | undefined;
  #closed = false;

  private constructor(id: string, state: RoomState, services: RoomServices, callbacks: RoomCallbacks) {
    this.#id = id;
    this.#state = state;
    this.#services = services;
    this.#callbacks = callbacks;
  }

  /** Takes the match over from any other room, and replays it from the database. */
  static async open(
    ids: { readonly match: string; readonly room: string },
    services: RoomServices,
    callbacks: RoomCallbacks,
  ): Promise<Result<MatchRoom, Refusal>> {
    const { store, patienceMs } = services;
    const stored = await store.takeOver(ids.match, ids.room);
    if (!stored) return fail({ code: "no-such-online-match" });
    const { event } = stored.metadata;
    if (event?.paused) return fail({ code: "round-paused" });
    const game = findGame(stored.metadata.game);
    const rules = (await game?.rules())?.default;
    if (!game || !rules || stored.metadata.rules > rules.version) return fail({ code: "newer-release" });
    const match =
      stored.metadata.status === "lobby"
        ? ok(undefined)
        : await replay(rules, stored, services.dealInWorker, services.filesOf(event?.id));
    if (!match.ok) {
      store.damage.reportUnopenable(ids.match, `it does not replay: ${JSON.stringify(match.error)}`);
      return fail({ code: "damaged-online-match" });
    }
    const raceRules = event?.sealed ? (await game.eventRules()).default : undefined;
    const state = new RoomState({ stored, game, rules, raceRules, match: match.value, patienceMs });
    const room = new MatchRoom(ids.room, state, services, callbacks);
    // The room may have been opened for a date that has come, with no client to start its first batch.
    if (hasDates(state) && state.metadata.status === "playing") room.#enqueue(() => []);
    return ok(room);
  }

  join(client: RoomClient): void {
    if (this.#closed) client.close();
    this.#enqueue(() => {
      const notice = this.#refuseJoin(client);
      if (notice) disconnect(client, { notice });
      return notice ? [] : [{ type: "client-joined", client }];
    });
  }

  /** Settles once all that the client sent is committed. */
  async leave(client: RoomClient): Promise<void> {
    this.#enqueue(() => (this.#state.clients.has(client) ? [{ type: "client-left", client }] : []));
    await this.#working;
  }

  command(client: RoomClient, ticket: number, command: Command): void {
    this.#enqueue(() => {
      if (!this.#state.clients.has(client)) return [];
      const result = handleCommand(this.#state, client, ticket, command);
      const answered = { type: "command-answered", client, ticket, command } as const;
      return result.ok ? [...result.value, answered] : [{ ...answered, refusal: result.error }];
    });
  }

  /** Makes anyone whose days have run out forfeit. */
  checkDueDates(): void {
    if (overdueSeats(this.#state).length > 0) this.#enqueue(() => []);
  }

  /** Stores the clock if it is running against anyone, and settles once all that has come in is committed. */
  async saveClock(): Promise<void> {
    if (this.#state.match?.deadline || this.#timers?.moveDueAt()) this.#enqueue(() => [{ type: "clock-saved" }]);
    await this.#working;
  }

  /** Disconnects everyone. They join again, and a new room finds the match as the database has it. */
  close(notice: Refusal = { code: "room-closed" }): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#timers?.close();
    for (const client of this.#state.clients) {
      // Only a database that is down refuses the uncommitted commands. Otherwise they get no answer, and are sent again.
      const refused = notice.code === "database-down" ? answersFor(client, this.#events) : [];
      const answers = refused.map(({ ticket }) => ({ ticket, refusal: notice }));
      disconnect(client, { notice, answers: answers.length > 0 ? answers : undefined });
    }
    this.#callbacks.onClose();
  }

  #refuseJoin(client: RoomClient): Refusal | undefined {
    const state = this.#state;
    const seat = state.seatOf(client);
    const count = [...state.clients].filter((other) => state.seatOf(other) === seat).length;
    // The route keeps spectators out of a race. So the race has ended, and this room is about to close.
    if (seat === undefined && state.raceRules) return { code: "room-closed" };
    if (seat === undefined)
      return count < MAX_SPECTATORS ? undefined : { code: "too-many-spectators", limit: MAX_SPECTATORS };
    return count < MAX_TABS ? undefined : { code: "too-many-tabs" };
  }

  #enqueue(action: () => readonly RoomEvent[]): void {
    if (this.#closed) return;
    this.#queue.push(action);
    this.#working ??= this.#drainQueue();
  }

  async #drainQueue(): Promise<void> {
    try {
      // This pause lets `#working` be set first, and gathers what came in together.
      await undefined;
      while (this.#queue.length > 0 && !this.#closed) await this.#runBatch();
    } catch (error) {
      this.#fail(error);
    }
    this.#working = undefined;
  }

  async #runBatch(): Promise<void> {
    const state = this.#state;
    this.#apply(this.#timers?.runDueTasks() ?? []);
    this.#apply(forfeitOverdue(state));
    for (const action of this.#queue.splice(0)) this.#apply(action());
    if (state.metadata.status !== "playing")
      for await (const event of this.#services.startOrRematch(state)) this.#apply([event]);
    if (this.#closed) return;
    if (state.match && !this.#timers) this.#startTimers(state.match);
    this.#apply(endOfMatch(state));
    this.#apply(dueDateChanges(state, this.#events));

    const commit = commitFor(state, this.#id, this.#events);
    const result = commit ? await this.#services.store.commit(commit) : "stored";
    if (result !== "stored") this.close(result === "failed" ? { code: "database-down" } : undefined);
    if (this.#closed) return;

    for (const [client, update] of updatesFor(state, this.#timers, this.#events)) client.send(update);
    this.#events = [];
    this.#timers?.schedule();
    this.#callbacks.onBusy(this.#timers?.isBusy ?? false);
  }

  #apply(events: Iterable<RoomEvent>): void {
    for (const event of events) {
      this.#state.apply(event);
      this.#timers?.observe(event);
      this.#events.push(event);
    }
  }

  #startTimers(match: Match): void {
    const callbacks = { onDue: () => this.#enqueue(() => []), onError: this.#fail };
    const bots = this.#services.botsFor(match, this.#services.filesOf(this.#state.metadata.event?.id));
    this.#timers = new RoomTimers(this.#state, match, bots, callbacks);
    this.#apply(this.#timers.runDueTasks());
  }

  readonly #fail = (error: unknown): void => {
    if (!this.#closed) this.#services.onError(error, this.#state.metadata.id);
    this.close({ code: "server-fault" });
  };
}

/**
 * Yields `match-finished` if the match has just ended. It first stops a match whose record has outgrown the limit, which
 * bounds the disk and the time that a replay takes.
 */
function* endOfMatch({ match, metadata, recordSize, now }: RoomState): Generator<RoomEvent> {
  if (!match || metadata.status === "over") return;
  if (!match.outcome && recordSize.bytes > MAX_MATCH_BYTES) {
    const stop = match.append({ at: now, seat: match.entriesFrom(-1)[0]?.seat ?? 0, act: "stop" });
    if (stop.ok) yield entryAdded(match, stop.value);
  }
  if (match.outcome) yield { type: "match-finished", results: seatResultsOf(match) };
}

function disconnect(client: RoomClient, lastUpdate: Update): void {
  client.send(lastUpdate);
  client.close();
}

import { findGame } from "../../../catalog/games.ts";
import type { BotRunner } from "../../../kernel/bot.ts";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { MAX_SPECTATORS } from "../../../protocol/limits.ts";
import type { Answer, Command, Update } from "../../../protocol/messages.ts";
import type { Invitation } from "../../../protocol/requests.ts";
import type { MatchRequest } from "../../lobby/create-match.ts";
import { rematchSeats } from "../../lobby/rematch.ts";
import type { MatchStore } from "../match-store.ts";
import { FREE_SEAT } from "../metadata.ts";
import { handleCommand } from "./commands.ts";
import { type RoomClient, RoomState } from "./room-state.ts";
import { RoomTimers } from "./room-timers.ts";
import { updateFor } from "./updates.ts";

const MAX_TABS = 10;

export interface RoomServices {
  readonly store: Pick<MatchStore, "takeOver" | "commit" | "noteDamaged">;
  readonly patienceMs: number;
  botsFor(match: Match): BotRunner;
  /** Counts against the limit of this address. */
  found(request: MatchRequest, address: string): Promise<Result<Invitation, Refusal>>;
  onError(error: unknown, match: string): void;
}

export interface RoomCallbacks {
  /** The room's own id. */
  readonly room: string;
  /** Whether the match would move on with nobody there. */
  onBusy(busy: boolean): void;
  onClose(): void;
}

/**
 * Runs one match, and knows no transport. It works in rounds: do all that has come in, commit it, and only then tell
 * everyone. Nothing changes while a commit is under way, so no view is ever ahead of the database.
 */
export class MatchRoom {
  readonly #sitting: RoomState;
  readonly #services: RoomServices;
  readonly #premises: RoomCallbacks;
  readonly #newcomers = new Set<RoomClient>();
  readonly #answers = new Map<RoomClient, Answer[]>();
  #timers: RoomTimers | undefined;
  #tasks: (() => void)[] = [];
  #working: Promise<void> | undefined;
  #closed = false;

  private constructor(sitting: RoomState, services: RoomServices, premises: RoomCallbacks) {
    this.#sitting = sitting;
    this.#services = services;
    this.#premises = premises;
  }

  static async open(id: string, services: RoomServices, premises: RoomCallbacks): Promise<Result<MatchRoom, Refusal>> {
    const stored = await services.store.takeOver(id, premises.room);
    if (!stored) return fail({ code: "no-such-online-match" });
    const { header } = stored.paper;
    const game = findGame(header.game);
    const rules = (await game?.rules())?.default;
    if (!game || !rules || header.rules > rules.version) return fail({ code: "newer-release" });
    const sitting = new RoomState(stored, game, rules, services.patienceMs);
    const replayed = stored.status === "lobby" ? undefined : await sitting.deal(stored.entries);
    if (replayed?.ok === false) {
      services.store.noteDamaged(id, `it does not replay: ${JSON.stringify(replayed.error)}`);
      return fail({ code: "damaged-online-match" });
    }
    return ok(new MatchRoom(sitting, services, premises));
  }

  enter(visitor: RoomClient): void {
    if (this.#closed) visitor.close();
    this.#run(() => {
      const notice = this.#refuseEntry(visitor);
      if (notice) return dismiss(visitor, { notice });
      this.#sitting.visitors.add(visitor);
      this.#sitting.news.seating = true;
      this.#newcomers.add(visitor);
    });
  }

  async leave(visitor: RoomClient): Promise<void> {
    this.#run(() => this.#sitting.leave(visitor));
    await this.#working;
  }

  command(visitor: RoomClient, ticket: number, command: Command): void {
    this.#run(() => {
      if (!this.#sitting.visitors.has(visitor)) return;
      const refusal = handleCommand(this.#sitting, this.#timers, visitor, ticket, command);
      this.#answers.set(visitor, [...(this.#answers.get(visitor) ?? []), { ticket, refusal }]);
    });
  }

  /** Stores the clock if it is running against anyone, and settles once all that has come in is committed. */
  async saveClock(): Promise<void> {
    const { match } = this.#sitting;
    if (match?.deadline || this.#timers?.moveDueAt())
      this.#run(() => Object.assign(this.#sitting.news, { clock: true }));
    await this.#working;
  }

  /** Everyone is sent away, to join again and find the match as the database has it. */
  close(notice: Refusal = { code: "room-closed" }): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#timers?.close();
    for (const visitor of this.#sitting.visitors) {
      // Other moves go unanswered, and so are sent again.
      const unanswered = notice.code === "database-down" ? this.#answers.get(visitor) : undefined;
      dismiss(visitor, { notice, answers: unanswered?.map(({ ticket }) => ({ ticket, refusal: notice })) });
    }
    this.#premises.onClose();
  }

  #refuseEntry(visitor: RoomClient): Refusal | undefined {
    const sitting = this.#sitting;
    const seat = sitting.seatOf(visitor);
    const alike = [...sitting.visitors].filter((other) => sitting.seatOf(other) === seat).length;
    if (seat === undefined)
      return alike < MAX_SPECTATORS ? undefined : { code: "too-many-spectators", limit: MAX_SPECTATORS };
    return alike < MAX_TABS ? undefined : { code: "too-many-tabs" };
  }

  #run(task: () => void): void {
    if (this.#closed) return;
    this.#tasks.push(task);
    this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    try {
      // Lets `#working` be set first, and gathers what came in together.
      await undefined;
      while (this.#tasks.length > 0 && !this.#closed) await this.#round();
    } catch (error) {
      this.#fail(error);
    }
    this.#working = undefined;
  }

  async #round(): Promise<void> {
    const sitting = this.#sitting;
    this.#timers?.keepAppointments();
    for (const task of this.#tasks.splice(0)) task();
    if (!sitting.match) await this.#openPlay();
    if (sitting.news.seating && sitting.wantRematch.size > 0) await this.#openRematch();
    if (sitting.match && !this.#timers && !this.#closed) {
      const wakers = { wake: () => this.#run(() => {}), fail: this.#fail };
      this.#timers = new RoomTimers(sitting, sitting.match, this.#services.botsFor(sitting.match), wakers);
      this.#timers.keepAppointments();
    }
    sitting.stopIfTooLong();
    const commit = sitting.makeCommit(this.#premises.room);
    const committed = commit ? await this.#services.store.commit(commit) : "stored";
    if (committed !== "stored") this.close(committed === "failed" ? { code: "database-down" } : undefined);
    if (this.#closed) return;
    this.#tell();
    this.#timers?.plan();
    this.#premises.onBusy(this.#timers?.isBusy ?? false);
  }

  async #openPlay(): Promise<void> {
    const sitting = this.#sitting;
    if (sitting.isReady && sitting.needsEveryone) await this.#dropUnresponsive();
    const { seats, quick } = sitting.paper;
    // Strangers must not be paired with someone who has given up waiting.
    const present = seats.map((seat) => (quick && seat.player && !sitting.isHere(seat) ? FREE_SEAT : seat));
    if (present.some((seat, index) => seat !== seats[index])) sitting.amend({ seats: present });
    if (sitting.isReady) await sitting.start();
  }

  async #openRematch(): Promise<void> {
    const sitting = this.#sitting;
    if (rematchSeats(sitting)) await this.#dropUnresponsive();
    const seats = rematchSeats(sitting);
    if (!seats) return;
    const { header, moveSeconds } = sitting.paper;
    const asker = must([...sitting.wantRematch.values()].at(-1));
    const request = { game: header.game, options: header.options, seats, moveSeconds };
    const founded = await this.#services.found(request, asker.address);
    if (founded.ok) return sitting.amend({ rematch: founded.value.id });
    sitting.wantRematch.clear();
    const refused = this.#answers.get(asker)?.map(({ ticket }) => ({ ticket, refusal: founded.error }));
    this.#answers.set(asker, refused ?? []);
  }

  /** A device that lost its network leaves a socket that looks open for many seconds. No match must start against it. */
  async #dropUnresponsive(): Promise<void> {
    const sitting = this.#sitting;
    const seated = [...sitting.visitors].filter((visitor) => sitting.seatOf(visitor) !== undefined);
    if (new Set(seated.map(({ player }) => player)).size < 2) return;
    const check = async (visitor: RoomClient): Promise<void> => {
      if (await visitor.responds()) return;
      sitting.leave(visitor);
      visitor.close();
    };
    await Promise.all(seated.map(check));
  }

  #tell(): void {
    const sitting = this.#sitting;
    const updates = new Map<Seat | undefined, Update | undefined>();
    for (const visitor of sitting.visitors) {
      const seat = sitting.seatOf(visitor);
      const isNew = this.#newcomers.has(visitor);
      if (!isNew && !updates.has(seat)) updates.set(seat, updateFor(sitting, this.#timers, seat, false));
      const update = isNew ? updateFor(sitting, this.#timers, seat, true) : updates.get(seat);
      const answers = this.#answers.get(visitor);
      if (answers || update) visitor.send(answers ? { ...update, answers } : must(update));
    }
    this.#newcomers.clear();
    this.#answers.clear();
    sitting.news = {};
    sitting.committed = sitting.match?.length ?? 0;
  }

  readonly #fail = (error: unknown): void => {
    if (!this.#closed) this.#services.onError(error, this.#sitting.paper.header.id);
    this.close({ code: "server-fault" });
  };
}

function dismiss(visitor: RoomClient, lastWord: Update): void {
  visitor.send(lastWord);
  visitor.close();
}

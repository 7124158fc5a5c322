// The match client of an online match: it turns the server's updates into state for the screens, and sends moves.

import type { Refusal, Rules, Seat } from "../../kernel/game.ts";
import type { Player } from "../../kernel/player.ts";
import { Stopwatch } from "../../kernel/stopwatch.ts";
import type { Api } from "../../protocol/api.ts";
import { Connection, type ConnectionState } from "../../protocol/connection.ts";
import type { Command, PlayState, Seating, Update } from "../../protocol/messages.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { createStore, type ReadonlyStore } from "../../ui/store.ts";

/** The clock is corrected only when it is further than this from the server's. A smaller gap is network jitter. */
const DRIFT_MS = 1000;
/** How long a cell that a player points at stays highlighted. */
const POINTED_MS = 4000;
/** A longer `setTimeout` fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface OnlineState extends ConnectionState {
  /** Undefined until the match has started. */
  readonly client?: MatchClientState;
  /** While the server holds the clock: when it runs again, by `performance.now`. */
  readonly resumesAt?: number;
  /** The seats whose players have been away long enough for the others to claim. */
  readonly claimable: readonly Seat[];
  /** For each seat whose player is away: when the others may claim, by `performance.now`. */
  readonly claimTimes: readonly (number | undefined)[];
  /** A move made here has not been answered yet. */
  readonly sending: boolean;
}

interface OnlineClientOptions {
  readonly api: Api;
  readonly match: string;
  readonly token: string;
  readonly rules: Pick<Rules, "realTime" | "independentMoves">;
}

/** The fields that must keep their identity between updates, since screens reset when one is a new object. */
type Participants = Pick<MatchClientState, "options" | "players" | "mySeats">;

const CHECK_MS = 1000;

function participantsOf({ options, chairs, you, yours }: Seating): Participants {
  const mySeats = yours ?? (you === undefined ? [] : [you]);
  // Without a name, the screens call the reader "You".
  const players = chairs.map(
    ({ name, bot, program }, seat): Player => ({ name: mySeats.includes(seat) ? "" : name, bot, program }),
  );
  return { options, players, mySeats };
}

/** Serves one player or one spectator. */
export class OnlineClient {
  readonly #connection: Connection;
  readonly #matchId: string;
  readonly #rules: OnlineClientOptions["rules"];
  readonly #clock = new Stopwatch(0);
  readonly #state = createStore<OnlineState>({
    status: "connecting",
    log: [],
    chat: [],
    claimable: [],
    claimTimes: [],
    sending: false,
  });
  #participants: Participants | undefined;
  #jumps = 0;
  #resumesAt: number | undefined;
  #pointed: MatchClientState["pointed"];
  #unanswered = 0;
  readonly #claimable = new Set<Seat>();
  #claimTimes: OnlineState["claimTimes"] = [];
  readonly #claimTimers: ReturnType<typeof setTimeout>[] = [];
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #pointTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ rules, ...setup }: OnlineClientOptions) {
    this.#matchId = setup.match;
    this.#rules = rules;
    this.#connection = new Connection({
      ...setup,
      onChange: (connection, update) => this.#onUpdate(connection, update),
    });
  }

  get state(): ReadonlyStore<OnlineState> {
    return this.#state;
  }

  readonly sendCommand = (command: Command): Promise<Refusal | undefined> => this.#connection.send(command);

  /** A socket does not notice by itself that the network has gone. It may also still work, as on the host's machine. */
  readonly checkConnection = (): void => this.#connection.check(CHECK_MS);

  close(): void {
    clearTimeout(this.#holdTimer);
    clearTimeout(this.#pointTimer);
    this.#claimTimers.forEach(clearTimeout);
    this.#connection.close();
  }

  #onUpdate({ status }: ConnectionState, { seating, play, pointed }: Update = {}): void {
    const before = this.#state.get();
    const participants = seating && participantsOf(seating);
    if (participants && JSON.stringify(participants) !== JSON.stringify(this.#participants))
      this.#participants = participants;
    const reconnected = status === "connected" && before.status !== "connected";
    if (reconnected) this.#jumps++;
    if (play) this.#setClock(play, reconnected || !before.play);
    if (seating) this.#scheduleClaims(seating);
    if (pointed) this.#showPointed(pointed);
    this.#publish();
  }

  #setClock({ clock, holdMs }: PlayState, reset: boolean): void {
    if (reset || holdMs > 0 || Math.abs(clock - this.#clock.now()) > DRIFT_MS) this.#clock.set(clock);
    clearTimeout(this.#holdTimer);
    this.#resumesAt = holdMs > 0 ? performance.now() + holdMs : undefined;
    if (holdMs <= 0) return;
    this.#holdTimer = setTimeout(() => {
      this.#resumesAt = undefined;
      this.#publish();
    }, holdMs);
  }

  /** `claimInMs` counts from the message that brought it, so it is timed here, and not by the screen that shows it. */
  #scheduleClaims({ chairs }: Seating): void {
    this.#claimTimers.splice(0).forEach(clearTimeout);
    this.#claimable.clear();
    this.#claimTimes = chairs.map(({ claimInMs }) =>
      claimInMs === undefined ? undefined : performance.now() + claimInMs,
    );
    for (const [seat, { claimInMs }] of chairs.entries()) {
      const allow = (): void => {
        this.#claimable.add(seat);
        this.#publish();
      };
      if (claimInMs === 0) this.#claimable.add(seat);
      else if (claimInMs !== undefined)
        this.#claimTimers.push(setTimeout(allow, Math.min(claimInMs, LONGEST_TIMER_MS)));
    }
  }

  #showPointed(pointed: MatchClientState["pointed"]): void {
    this.#pointed = pointed;
    clearTimeout(this.#pointTimer);
    this.#pointTimer = setTimeout(() => {
      this.#pointed = undefined;
      this.#publish();
    }, POINTED_MS);
  }

  #publish(): void {
    const connection = this.#connection.state;
    const halted =
      this.#resumesAt !== undefined || (this.#rules.realTime !== undefined && connection.status !== "connected");
    this.#clock.run(connection.play !== undefined && !connection.play.result && !halted);
    this.#state.set({
      ...connection,
      client: this.#clientState(connection),
      resumesAt: this.#resumesAt,
      claimable: [...this.#claimable],
      claimTimes: this.#claimTimes,
      sending: this.#unanswered > 0,
    });
  }

  #clientState({ seating, play, log }: ConnectionState): MatchClientState | undefined {
    if (!seating || !play || !this.#participants) return undefined;
    const { you, chairs } = seating;
    const { view, waitingFor, canUndo, deadline, result } = play;
    const awaited = you !== undefined && waitingFor.includes(you) && !chairs[you]?.standIn;
    return {
      ...this.#participants,
      matchId: this.#matchId,
      ranked: seating.ranked,
      standInSeats: chairs.flatMap(({ standIn }, seat) => (standIn ? [seat] : [])),
      viewer: play.record ? "all" : (you ?? "spectator"),
      view,
      log,
      jumps: this.#jumps,
      waitingFor,
      acting: awaited ? you : undefined,
      canUndo,
      paused: !this.#clock.running,
      deadline,
      result,
      sharedClock: true,
      now: this.#now,
      send: this.#send,
      undo: this.#undo,
      point: you === undefined || seating.yours ? undefined : this.#point,
      pointed: this.#pointed,
    };
  }

  /** A real-time game sends keys all the time and shows its own waiting, so its moves are not counted. */
  async #play(command: Extract<Command, { type: "move" | "undo" }>): Promise<Refusal | undefined> {
    if (this.#rules.realTime) return this.sendCommand(command);
    const length = this.#state.get().play?.length;
    const answer = this.sendCommand(this.#rules.independentMoves ? command : { ...command, length });
    this.#countUnanswered(1);
    return answer.finally(() => this.#countUnanswered(-1));
  }

  #countUnanswered(change: number): void {
    this.#unanswered += change;
    this.#state.set({ ...this.#state.get(), sending: this.#unanswered > 0 });
  }

  readonly #now = (): number => this.#clock.now();
  readonly #send = (seat: Seat, move: unknown): Promise<Refusal | undefined> =>
    this.#play({ type: "move", move, ...(this.#state.get().seating?.yours && { seat }) });
  readonly #undo = (): void => void this.#play({ type: "undo" });
  readonly #point = (cell: number): void => void this.sendCommand({ type: "point", cell });
}

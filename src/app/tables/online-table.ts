import type { Refusal, Seat } from "../../kernel/game.ts";
import type { Player } from "../../kernel/player.ts";
import { Stopwatch } from "../../kernel/stopwatch.ts";
import type { Api } from "../../protocol/api.ts";
import { Connection, type Seen } from "../../protocol/connection.ts";
import type { Command, Play, Seating, Update } from "../../protocol/messages.ts";
import { createStore, type Source } from "../../ui/store.ts";
import type { TableState } from "../../ui/table.ts";

/** Less than this is the network's jitter, which must not shake the clock. */
const DRIFT_MS = 1000;
const POINTED_MS = 4000;

export interface OnlineState extends Seen {
  /** Once the match has started. */
  readonly table?: TableState;
  /** While the server holds the clock: when it runs again, by `performance.now`. */
  readonly resumesAt?: number;
}

interface OnlineSetup {
  readonly api: Api;
  readonly match: string;
  readonly token: string;
  readonly realTime: boolean;
}

/** Screens start afresh when one of these is a new object. */
type Company = Pick<TableState, "options" | "players" | "mySeats">;

function companyOf({ options, chairs, you }: Seating): Company {
  // Without a name, the screens call the reader "You".
  const players = chairs.map(({ name, bot }, seat): Player => ({ name: seat === you ? "" : name, bot }));
  return { options, players, mySeats: you === undefined ? [] : [you] };
}

/** One seat, or a spectator's place, at a match that a server referees. */
export class OnlineTable {
  readonly #connection: Connection;
  readonly #matchId: string;
  readonly #realTime: boolean;
  readonly #clock = new Stopwatch(0);
  readonly #state = createStore<OnlineState>({ link: "connecting", log: [], chat: [] });
  #company: Company | undefined;
  #jumps = 0;
  #resumesAt: number | undefined;
  #pointed: TableState["pointed"];
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #pointTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ realTime, ...setup }: OnlineSetup) {
    this.#matchId = setup.match;
    this.#realTime = realTime;
    this.#connection = new Connection({ ...setup, onChange: (seen, update) => this.#hear(seen, update) });
  }

  get state(): Source<OnlineState> {
    return this.#state;
  }

  readonly ask = (command: Command): Promise<Refusal | undefined> => this.#connection.send(command);

  close(): void {
    clearTimeout(this.#holdTimer);
    clearTimeout(this.#pointTimer);
    this.#connection.close();
  }

  #hear({ link }: Seen, { seating, play, pointed }: Update = {}): void {
    const before = this.#state.get();
    const company = seating && companyOf(seating);
    if (company && JSON.stringify(company) !== JSON.stringify(this.#company)) this.#company = company;
    const back = link === "connected" && before.link !== "connected";
    if (back) this.#jumps++;
    if (play) this.#setClock(play, back || !before.play);
    if (pointed) this.#showPointed(pointed);
    this.#show();
  }

  #setClock({ clock, holdMs }: Play, anew: boolean): void {
    if (anew || holdMs > 0 || Math.abs(clock - this.#clock.now()) > DRIFT_MS) this.#clock.set(clock);
    clearTimeout(this.#holdTimer);
    this.#resumesAt = holdMs > 0 ? performance.now() + holdMs : undefined;
    if (holdMs <= 0) return;
    this.#holdTimer = setTimeout(() => {
      this.#resumesAt = undefined;
      this.#show();
    }, holdMs);
  }

  #showPointed(pointed: TableState["pointed"]): void {
    this.#pointed = pointed;
    clearTimeout(this.#pointTimer);
    this.#pointTimer = setTimeout(() => {
      this.#pointed = undefined;
      this.#show();
    }, POINTED_MS);
  }

  #show(): void {
    const { seen } = this.#connection;
    const halted = this.#resumesAt !== undefined || (this.#realTime && seen.link !== "connected");
    this.#clock.run(seen.play !== undefined && !seen.play.result && !halted);
    this.#state.set({ ...seen, table: this.#look(seen), resumesAt: this.#resumesAt });
  }

  #look({ seating, play, log }: Seen): TableState | undefined {
    if (!seating || !play || !this.#company) return undefined;
    const { you, chairs } = seating;
    const { view, waitingFor, canUndo, deadline, result } = play;
    const awaited = you !== undefined && waitingFor.includes(you) && !chairs[you]?.standIn;
    return {
      ...this.#company,
      matchId: this.#matchId,
      ranked: seating.ranked,
      viewer: result ? "all" : (you ?? "spectator"),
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
      point: you === undefined ? undefined : this.#point,
      pointed: this.#pointed,
    };
  }

  readonly #now = (): number => this.#clock.now();
  readonly #send = (_seat: Seat, move: unknown): Promise<Refusal | undefined> => this.ask({ type: "move", move });
  readonly #undo = (): void => void this.ask({ type: "undo" });
  readonly #point = (cell: number): void => void this.ask({ type: "point", cell });
}

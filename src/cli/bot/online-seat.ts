// A program's seat at one online match: it sits down, plays its moves at the game's pace, and leaves.

import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome, Refusal, Rules } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { Chance, randomSeed, streamOf } from "../../kernel/random.ts";
import { must } from "../../kernel/result.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { Api } from "../../protocol/api.ts";
import { Connection, type ConnectionState } from "../../protocol/connection.ts";
import { MESSAGES_A_SECOND } from "../../protocol/limits.ts";
import type { Command, Seating } from "../../protocol/messages.ts";
import type { Program } from "../programs/program.ts";
import { printLines } from "../terminal.ts";

/** The shortest pause before a move, which keeps a fast bot well under the server's limit. */
const MIN_PAUSE_MS = 2000 / MESSAGES_A_SECOND;
/** How long to wait for the server to take note of a departure. */
const LEAVE_MS = 2000;
/** The refusals that come from the clock, the connection or the other players, and say nothing of the move. */
const RETRIED: readonly Refusal["code"][] = [
  "time-up",
  "not-your-turn",
  "match-over",
  "stood-in",
  "ahead-of-clock",
  "out-of-date",
  "unreachable",
  "database-down",
];

export interface OnlineSeatSetup {
  readonly api: Api;
  readonly token: string;
  readonly rules: Rules;
  readonly t: Translate;
}

export class OnlineSeat {
  readonly #connection: Connection;
  readonly #changes = new EventEmitter();
  readonly #setup: OnlineSeatSetup;
  #hasLeft = false;

  constructor(match: string, setup: OnlineSeatSetup) {
    this.#setup = setup;
    let before: ConnectionState | undefined;
    const onChange = (state: ConnectionState): void => {
      if (before?.status === "connected" && state.status === "connecting")
        printLines(["The connection was lost. Trying again…"]);
      if (before?.seating && before.status === "connecting" && state.status === "connected")
        printLines(["Connected again."]);
      before = state;
      this.#changes.emit("change");
    };
    this.#connection = new Connection({ api: setup.api, token: setup.token, match, onChange });
  }

  get seating(): Seating {
    return must(this.#connection.state.seating);
  }

  /** Takes a free seat, or the one that is kept for it in a rematch. */
  async sit(game: string, name: string): Promise<void> {
    await this.#until(() => true);
    if (this.seating.game !== game) throw new Error("The link names one game, and its match is of another.");
    await this.#send({ type: "sit", name, program: true });
    // An earlier release ignores `program`, and would let the bot pass for a person.
    if (!this.seating.chairs[must(this.seating.you)]?.program)
      throw new Error("This server is of an earlier release, which cannot seat a program.");
  }

  /** Plays to the end of the match. It throws a `FaultError` if the program fails. */
  async play(program: Program): Promise<Outcome> {
    const { realTime, independentMoves } = this.#setup.rules;
    const dependsOnOthers = !realTime && !independentMoves;
    const seat = must(this.seating.you);
    const chance = new Chance(streamOf(randomSeed(), "online"));
    const bot = program.create({ seat, options: this.seating.options, chance });
    for (;;) {
      const state = await this.#until(({ play }) => Boolean(play?.result || play?.waitingFor.includes(seat)));
      const { view, length, holdMs, result } = must(state.play);
      if (result) {
        program.sendEnd(result.outcome);
        return result.outcome;
      }
      if (this.seating.chairs[seat]?.standIn) {
        await Promise.all([this.#connection.send({ type: "return" }), sleep(MIN_PAUSE_MS)]);
        continue;
      }
      const askedAt = performance.now();
      const { move, afterMs = 0 } = await bot.decide(view);
      await sleep(Math.max(MIN_PAUSE_MS, askedAt + holdMs + afterMs - performance.now()));
      const refusal = await this.#connection.send({
        type: "move",
        move,
        ...(dependsOnOthers && { length }),
      });
      // If the match has moved on since, the move may have been legal when the program chose it.
      const { status, play, log } = this.#connection.state;
      const hasMovedOn = dependsOnOthers
        ? play?.length !== length
        : log.some((line) => line.index >= length && line.seat === seat);
      if (refusal && !RETRIED.includes(refusal.code) && status === "connected" && !hasMovedOn)
        await program.failWithRefusal(refusal);
    }
  }

  /** Agrees to a rematch, and returns its id once the others have too. */
  async rematch(): Promise<string> {
    // With days per move, the first request already makes a challenge, so that is left to a person. Otherwise the request
    // is sent again after a lost connection, which makes the server forget it.
    const hasToAsk = (): boolean => !this.seating.days && !this.seating.chairs[must(this.seating.you)]?.wantsRematch;
    while (!this.seating.rematch) {
      if (hasToAsk()) await this.#send({ type: "rematch" });
      await this.#until(() => this.seating.rematch !== undefined || hasToAsk());
    }
    return this.seating.rematch;
  }

  /** Frees the seat, or gives up a match that is under way, so that nobody is left waiting. */
  async leave(): Promise<void> {
    this.#hasLeft = true;
    // The match may start while `stand` is on its way, so that is tried first, and the server's refusal decides.
    const giveUp = async (): Promise<unknown> =>
      (await this.#connection.send({ type: "stand" })) && this.#connection.send({ type: "resign" });
    if (!this.#connection.state.play?.result)
      await Promise.race([giveUp(), sleep(LEAVE_MS, undefined, { ref: false })]);
    this.#connection.close();
  }

  async #send(command: Command): Promise<void> {
    const refusal = await this.#connection.send(command);
    if (refusal) throw new Error(formatRefusal(refusal, this.#setup.t));
  }

  /** Waits until it is connected and the condition holds. It throws if the server refuses the connection for good. */
  async #until(condition: (state: ConnectionState) => boolean): Promise<ConnectionState> {
    for (;;) {
      // An interrupt leaves in mid-match, and the seat must not then be taken back from its stand-in.
      if (this.#hasLeft) throw new Error("The match was interrupted.");
      const { state } = this.#connection;
      if (state.status === "refused") throw new Error(formatRefusal(must(state.error), this.#setup.t));
      if (state.status === "connected" && condition(state)) return state;
      await once(this.#changes, "change");
    }
  }
}

// A program is a bot in any language, which reads and writes one JSON object a line. This file speaks that protocol, so
// that a program can be seated like any other bot.

import { basename } from "node:path";
import * as v from "valibot";
import type { ProgramSupport } from "../../games/commands.ts";
import type { AsyncBot, AsyncBotMaker, BotSeat } from "../../kernel/bot.ts";
import type { Outcome, Refusal, Rules } from "../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../kernel/result.ts";
import { refusalOf } from "../../kernel/schema.ts";
import { excerptOf, type Fault, FaultError } from "./fault.ts";
import { ProgramProcess } from "./program-process.ts";

const PROTOCOL = 1;
/** A start's `seed` is below this, so that it fits the `int` of any language. */
const SEED_LIMIT = 2 ** 31;
/** A program that has never answered gets the whole time to start this many times, and then only `SHORT_START_SECONDS`. */
const FULL_STARTS = 2;
const SHORT_START_SECONDS = 1;

export interface ProgramSettings {
  readonly moveSeconds: number;
  /** The time that is added for a process's first answer. */
  readonly startSeconds: number;
  readonly showLogs?: boolean;
}

export interface ProgramGame {
  readonly id: string;
  readonly rules: Rules;
  readonly support: ProgramSupport;
}

/** By path, how often each program was silent from its start. Without this, one such bot would stall a whole league. */
const silentStarts = new Map<string, number | "has-answered">();

const jsonSchema = v.pipe(v.string(), v.parseJson());
const answerSchema = v.object({ move: v.unknown() });

function parseAnswer(line: string): Result<unknown, Fault> {
  const answer = v.safeParse(jsonSchema, line);
  if (!answer.success) return fail({ kind: "not-json", line: excerptOf(line) });
  const { output } = answer;
  return v.is(answerSchema, output) ? ok(output.move) : fail({ kind: "no-move", line: excerptOf(line) });
}

/** One process plays all the matches of a `Program`, until a fault ends it. The next match then starts a new one. */
export class Program implements AsyncBotMaker {
  readonly name: string;
  readonly #path: string;
  readonly #game: ProgramGame;
  readonly #settings: ProgramSettings;
  #process: ProgramProcess | undefined;
  #startMessage: object = {};
  #lastAnswer = "";
  #hasAnswered = false;
  /** Whether the process has been through a match, and has yet to make a move in this one. */
  #isBetweenMatches = false;
  #isClosed = false;

  constructor(path: string, game: ProgramGame, settings: ProgramSettings) {
    this.name = basename(path);
    this.#path = path;
    this.#game = game;
    this.#settings = settings;
  }

  /** Whether its next answer will include the time that its process takes to start. */
  get isStarting(): boolean {
    return !this.#hasAnswered;
  }

  create({ seat, options, chance }: BotSeat): AsyncBot {
    const { id: game, support } = this.#game;
    this.#startMessage = { type: "start", protocol: PROTOCOL, game, seat, options, seed: chance.below(SEED_LIMIT) };
    this.#sendStart();
    return {
      decide: async (view) => {
        const move = await this.#askMove(view, support.listMoves(view, seat, chance));
        return { move, afterMs: support.durationMs(move, view) };
      },
    };
  }

  /** Tells the program how its match ended. */
  sendEnd(outcome: Outcome): void {
    this.#process?.send({ type: "end", outcome });
  }

  /** Ends the process, and throws the fault of a program whose last move the referee has refused. */
  failWithRefusal(refusal: Refusal): Promise<never> {
    return this.#fail(this.#illegalMove(refusal));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#process?.close();
  }

  #illegalMove(refusal: Refusal): Fault {
    const move = this.#lastAnswer.replace(/^\{\s*"move"\s*:\s*(.*)\}$/, "$1");
    return { kind: "illegal-move", move: excerptOf(move), refusal };
  }

  #sendStart(): void {
    this.#throwIfClosed();
    this.#isBetweenMatches = this.#process !== undefined;
    this.#process ??= new ProgramProcess(this.#path, this.#settings);
    this.#process.send(this.#startMessage);
  }

  async #askMove(view: unknown, moves: readonly unknown[]): Promise<unknown> {
    const line = await this.#askLine({ type: "turn", view, moves });
    const isBetweenMatches = this.#isBetweenMatches;
    if (!line.ok) return this.#fail({ ...line.error, isBetweenMatches });
    const example = (): string => JSON.stringify({ move: moves[0] });
    const answer = parseAnswer(line.value);
    if (!answer.ok) return this.#fail({ ...answer.error, example: example(), isBetweenMatches });
    this.#isBetweenMatches = false;
    const move = v.safeParse(this.#game.rules.move, answer.value, { abortEarly: true });
    if (move.success) return move.output;
    // Only a number's limits are worded for people. For any other mistake, the example says more.
    const isNumber = typeof move.issues[0].input === "number" && move.issues[0].path !== undefined;
    const refusal: Refusal = isNumber ? refusalOf("bad-record", move.issues) : { code: "malformed-move" };
    return this.#fail({ ...this.#illegalMove(refusal), example: example() });
  }

  async #askLine(turn: object): Promise<Result<string, Fault>> {
    const { moveSeconds, startSeconds } = this.#settings;
    const silences = silentStarts.get(this.#path) ?? 0;
    const hasUsedFullStarts = silences !== "has-answered" && silences >= FULL_STARTS;
    const extraSeconds = hasUsedFullStarts ? Math.min(startSeconds, SHORT_START_SECONDS) : startSeconds;
    const child = must(this.#process);
    child.send(turn);
    const line = await child.readLine(moveSeconds + (this.#hasAnswered ? 0 : extraSeconds));
    if (line.ok) {
      this.#hasAnswered = true;
      this.#lastAnswer = line.value;
      silentStarts.set(this.#path, "has-answered");
    } else if (line.error.kind === "silence" && silences !== "has-answered") {
      silentStarts.set(this.#path, silences + 1);
    } else if (line.error.kind === "crash" && line.error.status === 0 && this.#isBetweenMatches) {
      // A program that exits after each `end` has done nothing wrong in this match.
      await this.#kill();
      this.#sendStart();
      return this.#askLine(turn);
    }
    return line;
  }

  async #fail(fault: Fault): Promise<never> {
    const log = await this.#kill();
    this.#throwIfClosed();
    throw new FaultError(fault, log);
  }

  /** Returns the end of the process's log. */
  async #kill(): Promise<string[]> {
    const child = must(this.#process);
    await child.kill();
    this.#process = undefined;
    this.#hasAnswered = false;
    return child.log;
  }

  /** An interrupt closes a program in mid-match. That is no fault of its own, and it must not be started again. */
  #throwIfClosed(): void {
    if (this.#isClosed) throw new Error("The match was interrupted.");
  }
}

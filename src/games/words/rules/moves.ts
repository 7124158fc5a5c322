import * as v from "valibot";
import type { Refusal, Seat, Step } from "../../../kernel/game.ts";
import { Chance } from "../../../kernel/random.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { DICE, roll } from "./dice.ts";
import type { Words } from "./index.ts";
import { fold } from "./letters.ts";
import { MIN_LETTERS } from "./options.ts";
import { MAX_TYPED, type Stamp } from "./stamps.ts";
import { trace } from "./tray.ts";
import { hasScored, runningTurn, type State, type Turn } from "./turns.ts";

export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("word"), word: v.pipe(v.string(), v.maxLength(MAX_TYPED)) }),
  v.object({ type: v.literal("end") }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

type Played = Result<Step<Words>, Refusal>;

function withTurn(state: State, turn: Turn): State {
  return { ...state, turns: state.turns.with(-1, turn) };
}

function startTurn(state: State, seat: Seat): Played {
  const chance = new Chance(state.rolls);
  const tray = roll(DICE[state.options.language], chance);
  const turns = [...state.turns, { seat, tray, found: [] }];
  return ok({
    state: { ...state, turns, rolls: chance.stream },
    events: [{ type: "rolled", seat, turn: turns.length, tray, reveals: true }],
  });
}

function scoreWord(state: State, turn: Turn, typed: string, stamp: Stamp | undefined): Played {
  const letters = fold(typed);
  const word = typed.toUpperCase();
  if (letters.length < MIN_LETTERS) return fail({ code: "too-short", word, min: MIN_LETTERS });
  if (!trace(turn.tray, letters)) return fail({ code: "not-on-tray", word });
  if (!stamp || !("spelling" in stamp)) return fail({ code: "bad-stamp" });
  const { spelling } = stamp;
  if (spelling === null) return fail({ code: "not-a-word", word });
  if (fold(spelling) !== letters) return fail({ code: "bad-stamp" });
  if (hasScored(state, turn.seat, letters)) return fail({ code: "already-scored", word });
  return ok({
    state: withTurn(state, { ...turn, found: [...turn.found, spelling] }),
    events: [{ type: "found", seat: turn.seat, turn: state.turns.length, word: spelling }],
  });
}

function endTurn(state: State, turn: Turn, stamp: Stamp | undefined): Played {
  if (!stamp || !("missed" in stamp)) return fail({ code: "bad-stamp" });
  const { missed } = stamp;
  if (!missed.every((word) => trace(turn.tray, fold(word)))) return fail({ code: "bad-stamp" });
  return ok({
    state: withTurn(state, { ...turn, missed }),
    events: [{ type: "ended", seat: turn.seat, turn: state.turns.length, found: turn.found, missed }],
  });
}

export function play(state: State, seat: Seat, move: Move, stamp?: Stamp): Played {
  const turn = runningTurn(state);
  if (move.type === "start") return turn ? fail({ code: "already-rolled" }) : startTurn(state, seat);
  if (!turn) return fail({ code: "not-rolled" });
  return move.type === "word" ? scoreWord(state, turn, move.word, stamp) : endTurn(state, turn, stamp);
}

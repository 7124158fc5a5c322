// A tiny game, Race, for testing the referee and the scheduler without a real game.
import * as v from "valibot";
import type { Rules } from "../game.ts";
import { Match } from "../match.ts";
import type { Player } from "../player.ts";
import { Chance, seedFromText, streamOf } from "../random.ts";
import { fail, ok } from "../result.ts";
import { wholeNumber } from "../schema.ts";
import { accepted } from "./random-play.ts";

export const TURN_MS = 1000;

/** Players add a number or a secret die roll to a shared total, then pass. Whoever reaches the goal wins. */
export const race: Rules = {
  version: 2,
  options: v.strictObject({ goal: v.optional(wholeNumber(1, 99), 20) }),
  move: v.union([wholeNumber(1, 9), v.picklist(["roll", "pass"])]),
  undoable: true,
  seats: () => ({ min: 2, max: 3 }),
  checkOptions: ({ goal }) => (goal === 13 ? { code: "unlucky" } : undefined),
  start: ({ goal }, seats, seed) => ({ goal, seats, total: 0, turn: 0, die: streamOf(seed, "die") }),
  play(state, seat, move, bonus = 0) {
    if (move === "pass") return ok({ state: { ...state, turn: state.turn + 1 }, events: [{ type: "passed" }] });
    const die = new Chance(state.die);
    const total = state.total + bonus + (move === "roll" ? 1 + die.below(6) : move);
    if (total > state.goal) return fail({ code: "too-far", total });
    const event = move === "roll" ? { type: "rolled", reveals: true, seenBy: [seat] } : { type: "added" };
    return ok({ state: { ...state, total, die: die.stream, last: seat }, events: [event] });
  },
  view: ({ total }, viewer) => ({ total, viewer }),
  waitingFor: ({ turn, seats }) => [turn % seats],
  outcome: ({ total, goal, last }) => (total === goal ? { winners: [last] } : undefined),
  stats: ({ seats, total }) => ({ total: Array(seats).fill(total) }),
  scoring: ({ goal }) => ({ mode: { goal }, stat: "total" }),
};

/** Returns the rule that makes the referee pass for a player whose turn lasts longer than `afterMs`. */
export function timed(afterMs = TURN_MS): Partial<Rules> {
  return { deadline: ({ turn, seats }) => ({ key: `turn ${turn}`, afterMs, seat: turn % seats, move: "pass" }) };
}

export const PERSON: Player = { name: "" };
export const BOT: Player = { name: "", bot: "easy" };

export function startRace(changes: Partial<Rules> = {}, players = [PERSON, PERSON]): Match {
  return accepted(
    Match.start({ ...race, ...changes }, { game: "race", options: {}, players, seed: seedFromText("race") }),
  );
}

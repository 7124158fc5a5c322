// Helpers for the tests and benchmarks of Naval Battle's bots: whole matches between bots, and reference opponents.

import * as v from "valibot";
import type { BotMaker } from "../../../kernel/bot.ts";
import { allCells } from "../../../kernel/grid.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { edgeRelationOf, learn } from "../bots/habits.ts";
import { shipGroupsOf, uniformPrior } from "../bots/placements.ts";
import { bestOf, botOf } from "../bots/strategy.ts";
import { withSide } from "../rules/battle.ts";
import rules, { type Naval } from "../rules/index.ts";
import { placementsOf, randomLayout, takenCells } from "../rules/layout.ts";
import { fleetCells, fleetOf } from "../rules/options.ts";

export const chanceOf = (label: string) => new Chance(streamOf(seedFromText(label), "trial"));
export const PRACTICE = v.parse(rules.options, { mode: "practice" });

/** Plays a match between bots, and throws at a refused move or if it does not end. `ships` replaces seat 1's fleet. */
export function playBotMatch(makers, label: string, given, { ships, memory, watch } = {}) {
  const options = v.parse(rules.options, given);
  let battle = rules.start(options, makers.length, seedFromText(label));
  if (ships) battle = withSide(battle, 1, { ships });
  const bots = makers.map((maker, seat) =>
    maker.create({ seat, options, memory, chance: chanceOf(`${label}/${seat}`) }),
  );
  for (let moves = 0; !rules.outcome(battle); moves++) {
    if (moves > 3 * options.size ** 2) throw new Error(`No end to ${label}`);
    const seat = must(rules.waitingFor(battle)[0]);
    const view = rules.view(battle, seat);
    const { move } = bots[seat].decide(view);
    watch?.(battle, view, move);
    const played = rules.play(battle, seat, move);
    if (!played.ok) throw new Error(`${JSON.stringify(move)} was refused in ${label}: ${played.error.code}`);
    battle = played.value.state;
  }
  return battle;
}

export function practiceShots(maker, label: string, extras = {}): number {
  return playBotMatch([maker], label, PRACTICE, extras).sides[0].attacks.length;
}

/** Whether `maker` beats `rival` in match number `game`. The two bots take turns to start. */
export function wins(maker, rival, game: number, given = {}): boolean {
  const seat = game % 2;
  const battle = playBotMatch(seat === 0 ? [maker, rival] : [rival, maker], `duel ${game}`, given);
  return rules.outcome(battle).winners.includes(seat);
}

/** A random default fleet in which every ship lies along an edge. */
export function edgeFleet(chance: Chance) {
  const choices = fleetOf(PRACTICE).map((kind) =>
    placementsOf(PRACTICE, kind).filter((ship) => edgeRelationOf(PRACTICE.size, ship) === "along-edge"),
  );
  for (;;) {
    const ships = choices.map((placements) => chance.pick(placements));
    if (takenCells(PRACTICE.size, { ships, items: [] }).size === fleetCells(PRACTICE)) return ships;
  }
}

export function afterTenMatches(drawFleet) {
  return Array.from({ length: 10 }, drawFleet).reduce((memory, ships) => learn(memory, PRACTICE, ships), undefined);
}

/** The textbook opponent: it counts each ship's placements, ×50 for each open hit that one covers. */
export const countingBot: BotMaker<Naval> = {
  create: (seat) =>
    botOf(seat, {
      place: () => randomLayout(seat.options, seat.chance),
      lay: (free) => seat.chance.pick(free),
      attack(_, target) {
        const counts = target.marks.map(() => 0);
        for (const { ships, clear, overHits } of shipGroupsOf(seat.options, target, uniformPrior(seat.options)))
          for (const { cells } of [...clear, ...overHits]) {
            const weight = cells.reduce(
              (product, cell) => (target.marks[cell] === "hit" ? product * 50 : product),
              ships,
            );
            for (const cell of cells) counts[cell] += weight;
          }
        const open = allCells(seat.options.size).filter((cell) => target.marks[cell] === "unknown");
        return { type: "missile", cell: bestOf(open, (cell) => counts[cell], seat.chance) };
      },
    }),
};

/** Wraps a bot so that it sees no bomb or sonar, and so fires only missiles. */
export function missilesOnly(maker) {
  const disarm = (side) => ({ ...side, weapons: { bomb: 0, sonar: 0 } });
  return {
    create(seat) {
      const bot = maker.create(seat);
      return { decide: (view) => bot.decide({ ...view, sides: view.sides.map(disarm) }) };
    },
  };
}

// Naval Battle's lesson: the player places two ships, and sinks the opponent's two in six shots.

import type { Cell } from "../../../kernel/grid.ts";
import { seedFromText } from "../../../kernel/random.ts";
import type { ScriptedLesson, ScriptedStep } from "../../../ui/lesson.ts";
import type { Naval } from "../rules/index.ts";
import type { Move } from "../rules/moves.ts";

const SIZE = 6;
const OPPONENT = 1;

/** The cell with a name such as B4. */
function cellAt(name: string): Cell {
  return "ABCDEF".indexOf(name.charAt(0)) * SIZE + Number(name.slice(1)) - 1;
}

/** A fleet whose destroyer lies across from one cell, and whose torpedo boat lies down from another. */
function fleetAt(destroyer: string, torpedoBoat: string): Move {
  return {
    type: "place",
    ships: [
      { kind: "destroyer", cell: cellAt(destroyer), down: false },
      { kind: "torpedoBoat", cell: cellAt(torpedoBoat), down: true },
    ],
    items: [],
  };
}

/** A step in which the player fires at `target`, and the opponent then at `reply`. */
function shotStep(id: string, target: string, reply?: string): ScriptedStep<Naval> {
  return {
    id,
    move: { type: "missile", cell: cellAt(target) },
    after: reply ? [{ seat: OPPONENT, move: { type: "missile", cell: cellAt(reply) } }] : [],
    highlight: `.naval-main [data-cell="${cellAt(target)}"]`,
  };
}

const lesson: ScriptedLesson<Naval> = {
  setup: {
    seed: seedFromText("naval/lesson"),
    players: [{ name: "" }, { name: "", bot: "easy" }],
    options: {
      size: SIZE,
      apart: true,
      carrier: 0,
      cruiser: 0,
      submarine: 0,
      bomb: 0,
      sonar: 0,
      blackHole: 0,
      tornado: 0,
    },
  },
  steps: [
    {
      id: "place",
      before: [{ seat: OPPONENT, move: fleetAt("C2", "E6") }],
      move: fleetAt("E2", "B5"),
      accepts: ({ type }) => type === "place",
      highlight: ".naval-tools:has(.naval-ready:disabled) .naval-random, .naval-ready:enabled",
    },
    // No two replies are side by side, so they sink no ship, wherever the player has put the fleet.
    shotStep("miss", "E3", "A1"),
    shotStep("hit", "C2", "F6"),
    shotStep("follow", "C3", "A6"),
    shotStep("sink", "C4", "F1"),
    shotStep("search", "E6", "C1"),
    shotStep("win", "F6"),
  ],
};

export default function makeLesson(): ScriptedLesson<Naval> {
  return lesson;
}

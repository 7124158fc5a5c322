// What both of Sunken Island's lessons are written with: a short notation for moves, and selectors for their controls.

import * as v from "valibot";
import type { Cell } from "../../../kernel/grid.ts";
import type { ScriptedMove } from "../../../ui/lesson.ts";
import rules, { type SunkenIsland } from "../rules/index.ts";

/** The fields that follow each type of move in the notation. A type that is not listed has a cell, or nothing. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  give: ["to", "element"],
  discard: ["card"],
  pass: ["window"],
};

function parseMove(text: string): ScriptedMove<SunkenIsland> {
  const [seat, type = "", ...words] = text.trim().split(/\s+/);
  const values = words.map((word) => (/^\d+$/.test(word) ? Number(word) : word));
  const fields = Object.fromEntries((FIELDS[type] ?? ["cell"]).map((name, index) => [name, values[index]]));
  // A Helicopter's passengers follow its cell. The schema drops the fields that a move does not have.
  return { seat: Number(seat), move: v.parse(rules.move, { type, ...fields, seats: values.slice(1) }) };
}

/** Reads a list such as `0 move 7, 0 give 1 fire, 0 end`, in which each move has its seat, its type and its fields. */
export function parseMoves(text: string): ScriptedMove<SunkenIsland>[] {
  return text.split(",").map(parseMove);
}

export const END_TURN_BUTTON = ".island-next-button";

export const actionButton = (action: string): string => `[data-action="${action}"]`;

/** Selects the action's button until that action is chosen, and then the tile. */
export function actionOnTile(action: "move" | "dry" | "sandbags", cell: Cell): string {
  const button = actionButton(action);
  return `${button}[aria-pressed="false"], .island:has(${button}[aria-pressed="true"]) [data-cell="${cell}"]`;
}

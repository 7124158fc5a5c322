// The schema of Naval Battle's view, from which `docs/schemas/naval-view.json` is made.
import * as v from "valibot";
import { about, boolean, integer, list } from "../../../kernel/testing/schemas.ts";
import { optionsSchema } from "../rules/options.ts";
import { ITEM_KINDS, SHIP_KINDS } from "../rules/pieces.ts";

const TRAPS = ["blackHole", "tornado"];
const cell = integer("row × size + column, with both counted from 0");

const side = v.object({
  placed: boolean("Whether this seat has placed its fleet"),
  marks: list(
    "What both players know of each cell of this seat's grid",
    v.picklist(["unknown", "miss", "hit", "sunk", "searched", ...TRAPS]),
  ),
  echoes: list(
    "The opponent's sonar counts on this grid",
    v.object({ cell, count: integer("The ship cells and black holes in the 3×3 square") }),
  ),
  weapons: v.object({ bomb: integer("Bombs left"), sonar: integer("Sonars left") }),
  displaced: integer("How many of this seat's next attacks a tornado will move"),
  ships: list(
    "For the opponent, only the sunk ones",
    v.object({ kind: v.picklist(SHIP_KINDS), cell, down: v.boolean() }),
  ),
  items: list(
    "For the opponent, only those that were sprung or dug up",
    v.object({ kind: v.picklist(ITEM_KINDS), cell }),
  ),
});

export default v.object({
  options: optionsSchema,
  sides: list("One for each seat. In practice, the second is the fleet to sink", side),
  attacker: integer("The seat whose turn it is"),
  turn: integer("The number of the attacker's turn, from 1"),
  laying: about("A trap that the attacker has dug up, and must lay now", v.nullable(v.picklist(TRAPS))),
});

// The schema of Sunken Island's view, from which `docs/schemas/island-view.json` is made.
import * as v from "valibot";
import { about, boolean, integer, list } from "../../../kernel/testing/schemas.ts";
import { HELD_CARDS } from "../rules/cards/decks.ts";
import { ROLES } from "../rules/cards/roles.ts";
import { ELEMENTS } from "../rules/island.ts";
import { optionsSchema } from "../rules/options.ts";

const element = v.picklist(ELEMENTS);
const card = v.picklist([...HELD_CARDS, "rise"]);
const place = about("`heliport`, `sea` where there never was a tile, or the name of some scenery", v.string());

const tile = v.object({
  place,
  level: v.picklist(["dry", "flooded", "sunk"]),
  artefact: v.optional(about("The artefact that can be taken here. The field stays after it is taken", element)),
});

const common = {
  options: optionsSchema,
  island: v.object({
    tiles: list("The 36 cells, row by row", tile),
    pawns: list("The cell of each seat's explorer"),
    taken: list("The artefacts that the team has", element),
  }),
  turn: integer("From 1. Each explorer's turn counts as one"),
  active: integer("The seat whose turn it is"),
  actionsLeft: integer("In this turn"),
  ending: v.optional(
    about("Why the match ended, and where", v.object({ cell: integer("The tile"), place, reason: v.string() })),
  ),
};

const keys = v.object({
  ...common,
  hands: list("Each seat's keys", v.object(v.entriesFromList(ELEMENTS, integer("How many")))),
});

const cards = v.object({
  ...common,
  roles: list("Each seat's role", v.picklist(ROLES)),
  hands: list("Each seat's cards", v.array(card)),
  water: integer("The water mark. The match is lost at 10"),
  treasureDeck: list("The cards left to draw. Their order means nothing", card),
  treasureDiscards: v.array(card),
  floodDeck: list("Piles of cells, the top pile first", list("The order within a pile means nothing")),
  floodDiscards: list("Cells"),
  drawing: v.optional(
    about(
      "The draws still to come in this turn",
      v.object({ deck: v.picklist(["treasure", "flood"]), left: integer("From that deck") }),
    ),
  ),
  draws: integer("How many cards have been drawn. It is the `window` of a move"),
  passed: list("The seats that have passed in this window"),
  flown: boolean("Whether the Pilot has flown in this turn"),
  spareDrying: boolean("Whether the Engineer may dry a second tile for no action"),
});

export default v.union([about("With the rules `keys`", keys), about("With the rules `cards`", cards)]);

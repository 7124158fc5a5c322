// The schema of Hidden Words's view, from which `docs/schemas/words-view.json` is made.
import * as v from "valibot";
import { integer, list } from "../../../kernel/testing/schemas.ts";
import { optionsSchema } from "../rules/options.ts";

const turn = v.object({
  seat: integer("Whose turn it is"),
  tray: list("The faces, row by row, in lower case. A face may have two letters. Empty while it is hidden", v.string()),
  found: list("The words that scored, with their accents", v.string()),
  missed: v.optional(list("Some words that were not found. Absent while the turn is running", v.string())),
  cancelled: v.optional(list("In a duel with `cancel`, the words that others found too", v.string())),
  hidden: v.optional(integer("During a duel's round, how many words another seat has found")),
});

export default v.object({
  options: optionsSchema,
  seats: integer("How many play"),
  ready: list("In a duel, the seats that have sent `start` for this round"),
  gaveUp: v.optional(list("The seats that have left a duel")),
  turns: list("Every turn so far. A duel's round adds one for each seat", turn),
});

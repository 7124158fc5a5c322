// The schema of Chain Shot's view, from which `docs/schemas/chainshot-view.json` is made.
import * as v from "valibot";
import { boolean, integer, list } from "../../../kernel/testing/schemas.ts";

const tile = v.object({ colour: integer("From 0"), id: integer("A number that the tile keeps as it falls") });

export default v.object({
  width: integer("Of the starting board"),
  height: integer("Of the starting board"),
  palette: list("The colours of the starting board"),
  position: list("The columns from the left. None is empty", list("A column's tiles, from the bottom", tile)),
  moves: list(
    "The moves played so far",
    v.object({ row: integer("From the bottom"), column: integer("From the left") }),
  ),
  score: integer("Once the match is over, it includes the final bonus or penalty"),
  biggest: integer("The size of the biggest group removed"),
  over: boolean("Whether no group is left"),
});

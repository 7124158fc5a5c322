// The schema of SameGame's view, from which `docs/schemas/panels-view.json` is made.
import * as v from "valibot";
import { about, boolean, integer, list } from "../../../kernel/testing/schemas.ts";

const size = { width: integer("In cells"), height: integer("In cells") };

const block = v.object({
  ...size,
  column: integer("Its left column, from 0"),
  row: integer("Its lowest row, from 0"),
  falling: v.boolean(),
  landed: v.boolean(),
  breaking: integer("Frames until it is broken, or 0"),
});

const garbage = v.object({
  ...size,
  due: integer("The frame on which it may leave the outbox, or drop from the inbox"),
  growing: boolean("Whether its chain is still going"),
});

const rowGenerator = v.object({
  row: list("The colours of the last row dealt"),
  stream: list("The state of its random numbers"),
});

const series = v.object({
  toWin: integer("The rounds that win the match"),
  key: about("The text from which later rounds are dealt", v.string()),
  round: integer("From 1"),
  won: integer("Rounds"),
  conceded: integer("Rounds"),
  fell: integer("The frame on which this board last topped out, or 0"),
  verdict: v.optional(v.picklist(["won", "lost", "drawn"])),
  played: integer("The frames of play in the rounds that are decided"),
});

const stack = v.object({
  level: integer("From 1 to 10"),
  rises: boolean("False only in puzzles, which programs do not play"),
  cells: list(
    "13 rows of 6, from the bottom left. The last row is hidden. `cell % 16` is 0 for empty, 1 to 8 for a colour, and 10 for a bad block. `(cell >> 4) % 8` is 0 at rest, 1 swapping, 2 hovering, 3 falling and 4 clearing",
  ),
  blocks: list("The bad blocks on the board", block),
  outbox: list("Bad blocks earned, and not yet sent", garbage),
  inbox: list("Bad blocks that are about to drop here", garbage),
  rows: about("Its `row` is the one that will rise next", rowGenerator),
  freed: about("Deals the panels that a broken block leaves", rowGenerator),
  drops: list("How many bad blocks of each width have dropped"),
  frame: integer("The last frame played. It is the `from` of the next move"),
  start: integer("The frame after which this round's countdown began"),
  limit: v.optional(integer("In time attack, the frame on which time is up")),
  series: v.optional(about("In a best of 3 or 5", series)),
  cursor: integer("The cell under the left half of the cursor"),
  held: integer("The keys that are down, as an input"),
  direction: integer("The arrow that is moving the cursor"),
  directionFrames: integer("For how long that arrow has been held"),
  lift: integer("How far the stack has risen, in sixteenths of a row"),
  liftClock: integer("The progress towards the next sixteenth"),
  rowsRisen: integer("So far"),
  raising: boolean("Whether the player is raising a row"),
  stop: integer("Frames for which the stack will not rise, earned by combos and chains"),
  shake: integer("Frames for which it will not rise, after a bad block has landed"),
  health: integer("Frames for which it may stay at the top before it loses"),
  chain: integer("The last link of the running chain, or 0"),
  clearing: boolean("Whether a panel is clearing"),
  busy: boolean("Whether anything is clearing, hovering, falling or breaking"),
  settled: boolean("Whether nothing can move or match"),
  lost: boolean("Whether this seat has lost the match"),
  score: integer("Points"),
  cleared: integer("Panels"),
  bestChain: integer("Links"),
  bestCombo: integer("Panels"),
  blocksSent: integer("Bad blocks"),
});

export default v.object({ stacks: list("One board for each seat", stack) });

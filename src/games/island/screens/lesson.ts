// The lesson of the Keys rules: one whole turn, a tile to dry, and the last move of the match.
//
// The seed was found by trying seeds until the first turn could be played as below, and ended with a flood on the
// heliport. The other moves are those of the expert bot, in both seats.

import type { ScriptedLesson } from "../../../ui/lesson.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { actionButton, actionOnTile, END_TURN_BUTTON, parseMoves } from "./lesson-script.ts";

const ARTEFACT = 1;
const HELIPORT = 7;

const TEAM_MATE_TURN = parseMoves("1 search, 1 move 29, 1 move 28, 1 end");
const UNTIL_LAST_MOVE = parseMoves(`
  0 search, 0 move 7, 0 end,
  1 move 22, 1 move 21, 1 take, 1 end,
  0 search, 0 move 13, 0 take, 0 end,
  1 move 20, 1 move 19, 1 dry 18, 1 end,
  0 move 12, 0 move 18, 0 take, 0 end,
  1 move 13, 1 move 7, 1 dry 6, 1 end,
  0 move 12, 0 move 6`);

export default function lesson(): ScriptedLesson<SunkenIsland> {
  return {
    setup: {
      options: { rules: "keys", floods: 1, chance: 100 },
      players: [{ name: "" }, { name: "", bot: "expert" }],
      seed: "80d0414d62ed33585e7cd1bf3aacbd97",
    },
    steps: [
      { id: "move", move: { type: "move", cell: ARTEFACT }, highlight: actionOnTile("move", ARTEFACT) },
      { id: "search", move: { type: "search" }, highlight: actionButton("search") },
      { id: "take", move: { type: "take" }, highlight: actionButton("take") },
      { id: "end", move: { type: "end" }, after: TEAM_MATE_TURN, highlight: END_TURN_BUTTON },
      { id: "dry", move: { type: "dry", cell: HELIPORT }, highlight: actionOnTile("dry", HELIPORT) },
      {
        id: "escape",
        before: UNTIL_LAST_MOVE,
        move: { type: "move", cell: HELIPORT },
        highlight: actionOnTile("move", HELIPORT),
      },
    ],
  };
}

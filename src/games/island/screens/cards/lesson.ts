// The lesson of the Cards rules, for a player who knows Keys: a gift, Sandbags, Waters Rise, an artefact and the lift-off.
//
// The seed was found by trying seeds until the first turn could be played as below and drew Waters Rise, and the player
// later took an artefact and held the last Helicopter. The other moves are those of the expert bot, in both seats.
// Nobody holds a special card during the draws that the player watches, so the lesson never pauses before a draw.

import type { ScriptedLesson } from "../../../../ui/lesson.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { actionButton, actionOnTile, END_TURN_BUTTON, parseMoves } from "../lesson-script.ts";

const HELIPORT = 33;

/** Selects the Give button until its menu is open, and then the card. */
const GIFT = `.stage:not(:has(.island-choice)) ${actionButton("give")}, .island-choice:has(.island-earth)`;

const UNTIL_FOUR_CARDS = parseMoves(`
  1 fly 16, 1 dry 16, 1 dry 17, 1 end,
  0 move 15, 0 dry 16, 0 move 16, 0 end,
  1 give 0 water, 1 fly 27, 1 dry 33, 1 end, 1 pass 15, 1 pass 16, 1 pass 17, 1 helicopter 14 0,
  0 dry 8, 0 end,
  1 fly 14, 1 dry 13, 1 give 0 water, 0 discard air, 1 end,
  0 move 8, 0 dry 2, 0 move 14, 0 end, 0 discard earth, 0 discard helicopter,
  1 give 0 water, 0 discard fire, 1 move 13, 1 dry 19, 1 end, 1 helicopter 27 1,
  0 dry 14, 0 dry 15`);
const UNTIL_READY_TO_LEAVE = parseMoves(`
  0 end,
  1 take, 1 fly 14, 1 dry 20, 1 end, 1 pass 46, 1 pass 47, 1 sandbags 32,
  0 give 1 air, 0 move 20, 0 dry 26, 0 end,
  1 move 20, 1 give 0 air, 1 give 0 air, 0 discard water, 1 end,
  0 dry 26, 0 take, 0 give 1 fire, 0 end, 0 pass 60, 0 pass 61, 0 pass 62, 0 pass 63,
  1 dry 20, 1 fly 13, 1 take, 1 end, 0 pass 64, 0 pass 65, 0 pass 66, 0 pass 67, 0 pass 68,
  0 move 26, 0 move 32, 0 dry 33, 0 end, 0 pass 69, 0 pass 70, 0 pass 71, 0 pass 72, 0 pass 73,
  1 dry 13, 1 dry 14, 1 fly 33, 1 end, 0 pass 74, 0 pass 75, 0 pass 76, 0 pass 77, 0 pass 78,
  0 move 33`);

export default function lesson(): ScriptedLesson<SunkenIsland> {
  return {
    setup: {
      options: { rules: "cards", roles: ["messenger", "pilot"] },
      players: [{ name: "" }, { name: "", bot: "expert" }],
      seed: "e403b42919c583cf3fbc438c1271fc84",
    },
    steps: [
      { id: "give", move: { type: "give", to: 1, element: "earth" }, highlight: GIFT },
      { id: "sandbags", move: { type: "sandbags", cell: HELIPORT }, highlight: actionOnTile("sandbags", HELIPORT) },
      { id: "rise", move: { type: "end" }, highlight: END_TURN_BUTTON },
      { id: "take", before: UNTIL_FOUR_CARDS, move: { type: "take" }, highlight: actionButton("take") },
      { id: "leave", before: UNTIL_READY_TO_LEAVE, move: { type: "leave" }, highlight: actionButton("helicopter") },
    ],
  };
}

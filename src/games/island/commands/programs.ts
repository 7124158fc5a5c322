// Sunken Island for bots that are programs: the moves that they are offered, and their starter.

import type { ProgramSupport } from "../../commands.ts";
import { pauseBefore } from "../bots/bot-maker.ts";
import { legalMoves } from "../rules/cards/moves.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { legalActions } from "../rules/keys/actions.ts";

export const programs: ProgramSupport<SunkenIsland> = {
  listMoves: (position, seat) =>
    isCards(position) ? legalMoves(position, seat) : [...legalActions(position), { type: "end" }],
  durationMs: pauseBefore,
  starterComment: `The view's "island" has 36 "tiles", row by row, and "pawns": the cell of each seat's explorer.
A move is one action, such as {"type": "dry", "cell": 7}, or {"type": "end"} to end the turn.
For a start, always play a "take" or a "dry" when one is listed.`,
};

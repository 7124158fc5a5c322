// Hidden Words for bots that are programs: the moves that they are offered, and their starter.

import type { ProgramSupport } from "../../commands.ts";
import { rollDelay } from "../bots/create-bot.ts";
import type { Words } from "../rules/index.ts";
import { runningTurn } from "../rules/state.ts";

/** About the pace of `expert`. So a program cannot play every word of a board, and must choose. */
const WORD_MS = 3000;

export const programs: ProgramSupport<Words> = {
  // No word is listed, since any would give away an answer.
  listMoves: (view, seat) => [{ type: runningTurn(view, seat) ? "end" : "start" }],
  durationMs: ({ type }, view) => ({ start: rollDelay(view), word: WORD_MS, end: 0 })[type],
  starterComment: `The listed moves only start and end a turn, so this bot scores nothing yet. In between, it may play
words, one a move: {"type": "word", "word": "cat"}. The letters are in the "tray" of the view's last turn.
A word that is not in the game's list loses the match. To get the list: quadrille words list --lang en`,
};

// The web worker that finds all the words of some boards, for the review and the Solver page.

import { expose } from "comlink";
import { readOwnFile } from "../../../../ui/own-files.ts";
import type { Options } from "../../rules/options.ts";
import type { PlayedBoard } from "../../rules/state.ts";
import { loadVocabulary } from "../../rules/vocabulary.ts";
import { type Answers, answersOn } from "./answers.ts";

/** Returns "no-list" when the word list is a file that this browser does not hold. */
async function solveAll(options: Options, boards: readonly PlayedBoard[]): Promise<Answers[] | "no-list"> {
  if (options.list && !(await readOwnFile(options.list).catch(() => undefined))) return "no-list";
  const vocabulary = await loadVocabulary(options, readOwnFile);
  return boards.map((board) => answersOn(board, options, vocabulary));
}

export type Solver = typeof solveAll;

expose(solveAll);

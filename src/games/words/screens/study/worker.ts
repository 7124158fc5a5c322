import { expose } from "comlink";
import { readOwnFile } from "../../../../ui/own-files.ts";
import type { Options } from "../../rules/options.ts";
import type { Tray } from "../../rules/tray.ts";
import { lexiconFor } from "../../rules/vocabulary.ts";
import { type Answer, answersOn } from "./answers.ts";

export interface Played {
  readonly tray: Tray;
  readonly found: readonly string[];
}

/** Nothing when the list is a file that this browser does not hold. */
async function solveAll(options: Options, boards: readonly Played[]): Promise<Answer[][] | "no-list"> {
  if (options.list && !(await readOwnFile(options.list).catch(() => undefined))) return "no-list";
  const lexicon = await lexiconFor(options, readOwnFile);
  return boards.map(({ tray, found }) => answersOn(tray, found, options, lexicon));
}

export type Solver = typeof solveAll;

expose(solveAll);

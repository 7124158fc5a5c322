// The entry `quadrille-games/words`. What is exported here is promised to every later release.

export { default as bots } from "./bots/index.ts";
export { default as rules, type Words } from "./rules/index.ts";
export { loadLexicon, type Word } from "./rules/lexicon.ts";
export { solve } from "./rules/solver.ts";
export { parseBoard } from "./rules/tray.ts";

export const id = "words";

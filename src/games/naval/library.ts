// The entry `quadrille-games/naval`. What is exported here is promised to every later release.

export { default as bots } from "./bots/index.ts";
export { default as rules, type Naval } from "./rules/index.ts";

export const id = "naval";

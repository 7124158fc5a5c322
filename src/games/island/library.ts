// The entry `quadrille-games/island`. What is exported here is promised to every later release.

export { default as bots } from "./bots/index.ts";
export { default as rules, type SunkenIsland } from "./rules/index.ts";

export const id = "island";

// Sunken Island's inputs to the contract tests that every game passes: setups, random legal moves, and secrets.

import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import { programs } from "../commands/programs.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";

const fixtures: Fixtures<SunkenIsland> = {
  setups: [
    { options: {}, seats: 4 },
    { options: { floods: 1, chance: 100, keys: 2 }, seats: 2 },
    { options: { floods: 2, chance: 30, strict: true }, seats: 3 },
    { options: { rules: "cards" }, seats: 4 },
    { options: { rules: "cards", level: "legendary", shape: "ring", roles: ["diver", "navigator"] }, seats: 2 },
  ],

  legalMove: ({ position }, seat, chance) => chance.pick(programs.listMoves(position, seat, chance)),

  changeSecret(state, chance) {
    const secret = chance.pick(["floods", isCards(state.position) ? "treasures" : "searches"]);
    return { state: { ...state, [secret]: state[secret].map((word) => ~word) }, knownTo: [] };
  },
};

export default fixtures;

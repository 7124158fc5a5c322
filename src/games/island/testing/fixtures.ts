import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { legalActions, type Move } from "../rules/keys/actions.ts";

const fixtures: Fixtures<SunkenIsland> = {
  setups: [
    { options: {}, seats: 4 },
    { options: { floods: 1, chance: 100, keys: 2 }, seats: 2 },
    { options: { floods: 2, chance: 30, strict: true }, seats: 3 },
  ],

  legalMove: ({ position }, _seat, chance) => chance.pick<Move>([...legalActions(position), { type: "end" }]),

  changeSecret(state, chance) {
    const secret = chance.pick(["floods", "searches"] as const);
    return { state: { ...state, [secret]: state[secret].map((word) => ~word) }, knownTo: [] };
  },
};

export default fixtures;

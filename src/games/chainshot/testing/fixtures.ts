// Chain Shot's inputs to the contract tests that every game passes: setups, and random legal moves.

import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupsOf } from "../rules/position.ts";

const fixtures: Fixtures<ChainShot> = {
  setups: [
    { options: {}, seats: 1 },
    { options: { size: 6, colours: 3, clearable: true }, seats: 1 },
    { options: { rows: ["R..G", "RBBG", "GGBR"] }, seats: 1 },
  ],
  legalMove: ({ position }, _seat, chance) => chance.pick(chance.pick(groupsOf(position))),
};

export default fixtures;

import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import type { Words } from "../rules/index.ts";
import { loadLexicon } from "../rules/lexicon.ts";
import { wordsLeft } from "../rules/stamps.ts";
import { runningTurn } from "../rules/turns.ts";

const lexicons = { en: await loadLexicon("en"), fr: await loadLexicon("fr") };

const fixtures: Fixtures<Words> = {
  setups: [
    { options: { seconds: 10 }, seats: 2 },
    { options: { language: "fr", turns: 2, seconds: 20, points: "standard" }, seats: 2 },
  ],

  legalMove(state, seat, chance) {
    const turn = runningTurn(state);
    if (!turn) return { type: "start" };
    const left = wordsLeft(state, seat, turn.tray, lexicons[state.options.language]);
    if (left.length === 0 || chance.happens(0.1)) return { type: "end" };
    return { type: "word", word: chance.pick(left).spelling };
  },

  /** The rolls to come are the only secret. */
  changeSecret: (state) => ({ state: { ...state, rolls: state.rolls.map((word) => ~word) }, knownTo: [] }),
};

export default fixtures;

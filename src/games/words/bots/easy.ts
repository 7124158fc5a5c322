import type { BotMaker } from "../../../kernel/bot.ts";
import type { Words } from "../rules/index.ts";
import { wordsLeft } from "../rules/stamps.ts";
import { runningTurn } from "../rules/turns.ts";
import { loadVocabulary } from "../rules/vocabulary.ts";

const LONGEST = 5;
const FIRST_ROLL_MS = 1500;
/** Time for the other player to read their recap. */
const ROLL_MS = 9000;
const SEARCH_MS = { least: 5000, spread: 9000 } as const;

/** Finds a short, common word every ten seconds or so, until time or such words run out. */
export const easy: BotMaker<Words> = {
  async create({ seat, options, chance, readFile }) {
    const { wordsOn } = await loadVocabulary(options, readFile);
    return {
      decide(view) {
        const turn = runningTurn(view, seat);
        if (!turn) return { move: { type: "start" }, afterMs: view.turns.length === 0 ? FIRST_ROLL_MS : ROLL_MS };
        const known = wordsLeft(view, seat, wordsOn(turn.tray)).filter(
          ({ usage, spelling }) => usage === "common" && spelling.length <= LONGEST,
        );
        return {
          move: known.length > 0 ? { type: "word", word: chance.pick(known).spelling } : { type: "end" },
          afterMs: SEARCH_MS.least + chance.below(SEARCH_MS.spread),
        };
      },
    };
  },
};

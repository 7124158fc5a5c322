// The setups, random legal moves and secrets of Hidden Words, for the contract test that every game must pass.

import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import type { Words } from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import { isDuelInTurns } from "../rules/options.ts";
import { wordsLeft } from "../rules/stamps.ts";
import { runningRound, runningTurn } from "../rules/state.ts";
import { loadVocabulary } from "../rules/vocabulary.ts";

const vocabularies = { en: await loadVocabulary({ language: "en" }), fr: await loadVocabulary({ language: "fr" }) };

const fixtures: Fixtures<Words> = {
  setups: [
    { options: { seconds: 10 }, seats: 2 },
    { options: { language: "fr", turns: 2, seconds: 20, points: "standard" }, seats: 2 },
    { options: { mode: "duel", rounds: 2, seconds: 20, cancel: true, rich: true }, seats: 3 },
    { options: { mode: "duel", inTurns: true, rounds: 2, seconds: 10 }, seats: 2 },
    { options: { mode: "duel", inTurns: true, rounds: 2, seconds: 20, cancel: true, rich: true }, seats: 3 },
    { options: { mode: "solo", rounds: 1, timed: false, size: 5, minLength: 4 }, seats: 1 },
  ],

  legalMove(state, seat, chance) {
    const turn = runningTurn(state, seat);
    if (!turn) return { type: "start" };
    const { language, minLength } = state.options;
    const words = vocabularies[language]
      .wordsOn(turn.tray)
      .filter(({ spelling }) => fold(spelling).length >= minLength);
    const left = wordsLeft(state, seat, words);
    if (left.length === 0 || chance.happens(0.1)) return { type: "end" };
    return { type: "word", word: chance.pick(left).spelling };
  },

  /**
   * The secrets are the rolls to come and, in a duel's round, each seat's words and the words that it missed. In turns,
   * the round's board is one too.
   */
  changeSecret(state, chance) {
    const round = state.options.mode === "duel" ? runningRound(state) : [];
    if (round.length === 0) return { state: { ...state, rolls: state.rolls.map((word) => ~word) }, knownTo: [] };
    if (isDuelInTurns(state.options) && chance.happens(0.5)) {
      const turns = state.turns.map((turn) =>
        round.includes(turn) ? { ...turn, tray: turn.tray.toReversed() } : turn,
      );
      return { state: { ...state, turns }, knownTo: state.ready };
    }
    const turn = chance.pick(round);
    const missed = turn.missed && chance.happens(0.5);
    const changed = missed ? { ...turn, missed: ["other"] } : { ...turn, found: turn.found.map((word) => `${word}s`) };
    const turns = state.turns.with(state.turns.indexOf(turn), changed);
    return { state: { ...state, turns }, knownTo: missed ? [] : [turn.seat] };
  },
};

export default fixtures;

// The ladder of Hidden Words. It has only solos and duels, in which the player never waits for a bot's turn.

import type { Goal, Ladder } from "../ladder.ts";
import type { Words } from "./rules/index.ts";

type StepOptions = Partial<Words["options"]>;

// Each set of options is the one before it, with one change.
const UNTIMED: StepOptions = {
  mode: "solo",
  turns: 6,
  rounds: 1,
  seconds: 90,
  timed: false,
  cancel: false,
  points: "original",
  size: 4,
  minLength: 3,
  rich: true,
};
const TIMED: StepOptions = { ...UNTIMED, timed: true };
const DUEL: StepOptions = { ...TIMED, mode: "duel" };
const TWO_ROUNDS: StepOptions = { ...DUEL, rounds: 2 };
const FOUR_LETTERS: StepOptions = { ...TWO_ROUNDS, minLength: 4 };
const BIG_BOARD: StepOptions = { ...FOUR_LETTERS, size: 5 };
const CANCELLING: StepOptions = { ...BIG_BOARD, cancel: true };
const FIVE_LETTERS: StepOptions = { ...CANCELLING, minLength: 5 };

const words = (atLeast: number): Goal => ({ stat: "words", atLeast });
const points = (atLeast: number): Goal => ({ stat: "points", atLeast });
const longest = (atLeast: number): Goal => ({ stat: "longest", atLeast });

const ladder: Ladder<Words> = {
  freeOptions: ["language"],
  steps: [
    // The first four steps are passed without a win, because even the easy bot is quicker than a beginner.
    { id: "first", options: UNTIMED, seats: ["person"], goals: [words(3), points(15), points(30)], lesson: "lesson" },
    { id: "clock", options: TIMED, seats: ["person"], goals: [points(8), points(20), points(40)] },
    { id: "rival", options: DUEL, seats: ["person", "easy"], goals: [points(10), "win", points(45)] },
    { id: "rounds", options: TWO_ROUNDS, seats: ["person", "easy"], goals: [points(24), "win", points(90)] },
    { id: "fourLetters", options: FOUR_LETTERS, seats: ["person", "easy"], goals: ["win", points(75), points(115)] },
    { id: "bigBoard", options: BIG_BOARD, seats: ["person", "easy"], goals: ["win", points(85), points(130)] },
    { id: "quickRival", options: BIG_BOARD, seats: ["person", "medium"], goals: ["win", points(120), points(150)] },
    { id: "cancel", options: CANCELLING, seats: ["person", "medium"], goals: ["win", points(95), points(125)] },
    {
      id: "twoRivals",
      options: CANCELLING,
      seats: ["person", "medium", "medium"],
      goals: ["win", longest(7), points(110)],
    },
    {
      id: "fiveLetters",
      options: FIVE_LETTERS,
      seats: ["person", "medium", "medium"],
      goals: ["win", longest(7), points(120)],
    },
    {
      id: "fullTable",
      options: FIVE_LETTERS,
      seats: ["person", "medium", "medium", "medium"],
      goals: ["win", longest(8), points(100)],
    },
    // The medium bot never beats the expert, so that win is kept for the last star.
    { id: "expert", options: FIVE_LETTERS, seats: ["person", "expert"], goals: [points(95), points(130), "win"] },
  ],
};

export default ladder;

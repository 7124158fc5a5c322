// The lesson of Hidden Words: a solo with no clock, in which the player rolls, enters four words and ends the turn.

import { type Dictionary, dictionaryFor } from "../../../kernel/dictionary.ts";
import type { Language } from "../../../kernel/language.ts";
import type { Seed } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import type { ScriptedLesson, ScriptedStep } from "../../../ui/lesson.ts";
import type { Words } from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import { type Path, parseBoard, trace } from "../rules/tray.ts";

interface LessonBoard {
  readonly seed: Seed;
  /** The letters that the seed rolls. */
  readonly rows: string;
  /** The word of each step, by the step's id. The lesson's texts name these words. */
  readonly words: Readonly<Record<"first" | "diagonal" | "longer" | "longest", string>>;
}

const BOARDS: Readonly<Record<Dictionary, LessonBoard>> = {
  en: {
    seed: "00000000000000000000000000025806",
    rows: "RVFN/NHER/CATA/EWMT",
    words: { first: "cat", diagonal: "man", longer: "water", longest: "weather" },
  },
  fr: {
    seed: "00000000000000000000000000008f17",
    rows: "PIEF/SRCU/IOTD/BRUE",
    words: { first: "pie", diagonal: "cou", longer: "route", longest: "sourire" },
  },
};

/** Returns a selector for the next thing to press: the path's next die, then "Enter", or "Clear" after a wrong letter. */
function nextPressOf(path: Path): string {
  const entered = (dice: number): string => `[data-path="${path.slice(0, dice).join()}"]`;
  const whole = entered(path.length);
  const begun = path.map((_, index) => entered(index));
  return [
    ...path.map((cell, index) => `${entered(index)} [data-cell="${cell}"]`),
    `${whole} .words-field [type="submit"]`,
    `.words-layout:not(${[...begun, whole].join()}) .words-clear`,
  ].join();
}

export default function lessonFor(language: Language): ScriptedLesson<Words> {
  const dictionary = dictionaryFor(language);
  const { seed, rows, words } = BOARDS[dictionary];
  const tray = parseBoard(rows, dictionary);
  const wordSteps = Object.entries(words).map(
    ([id, word]): ScriptedStep<Words> => ({
      id,
      move: { type: "word", word },
      accepts: (move) => move.type === "word" && fold(move.word) === word,
      highlight: nextPressOf(must(tray.ok ? trace(tray.value, word) : undefined)),
    }),
  );
  return {
    setup: { seed, players: [{ name: "" }], options: { mode: "solo", language: dictionary, rounds: 1, timed: false } },
    steps: [
      { id: "roll", move: { type: "start" }, highlight: ".words-action > .button" },
      ...wordSteps,
      { id: "end", move: { type: "end" }, highlight: ".words-end-turn" },
    ],
  };
}

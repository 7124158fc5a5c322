// Tests the choice of a printed sheet's boards, and their answers.

import { describe, expect, test } from "vitest";
import { DICTIONARIES } from "../../../../kernel/dictionary.ts";
import { fold } from "../../rules/letters.ts";
import { loadLexicon, type Usage, type Word } from "../../rules/lexicon.ts";
import { trace } from "../../rules/tray.ts";
import { loadVocabulary } from "../../rules/vocabulary.ts";
import { countAnswers, groupByLength, richBoards, richness } from "./rich-boards.ts";
import type { Sheet } from "./sheet.ts";

const words = (usage: Usage, ...spellings: string[]): Word[] => spellings.map((spelling) => ({ spelling, usage }));

test("only common words make a board rich, and long ones most", () => {
  expect(richness(words("common", "cat", "dog", "bird"))).toBe(3);
  expect(richness(words("common", "thinner"))).toBe(5);
  expect(richness([...words("familiar", "otter"), ...words("rare", "taed"), ...words("sensitive", "ass")])).toBe(0);
});

test("a board that hides an obscenity is worth nothing", () => {
  expect(richness([...words("common", "thinner"), ...words("offensive", "turd")])).toBe(0);
});

test("answers keep their accents, and are grouped and sorted by the letters of the dice", () => {
  expect(groupByLength(["fin", "été", "cœur", "eau", "amour"])).toEqual([
    { length: 5, spellings: ["amour", "cœur"] },
    { length: 3, spellings: ["eau", "été", "fin"] },
  ]);
});

describe.each(DICTIONARIES)("in %s", async (language) => {
  const vocabulary = await loadVocabulary({ language });
  const lexicon = await loadLexicon(language);
  const sheet: Sheet = { language, size: 4, count: 3, seed: "9c41e7" };
  const boards = richBoards(sheet, vocabulary);

  test("every board has many common words, some of them long", () => {
    for (const board of boards) {
      expect(countAnswers(board)).toBeGreaterThan(2 * board.tray.length);
      expect(board.answers[0]?.length).toBeGreaterThanOrEqual(6);
    }
  });

  test("every answer is on its board, and is common, so not rude", () => {
    for (const { tray, answers } of boards)
      for (const letters of answers.flatMap(({ spellings }) => spellings.map(fold))) {
        expect(trace(tray, letters)).toBeDefined();
        expect(lexicon.find(letters)?.usage).toBe("common");
      }
  });

  test("a seed gives the same first boards whatever their number, and another seed gives others", () => {
    expect(richBoards({ ...sheet, count: 2 }, vocabulary)).toEqual(boards.slice(0, 2));
    const others = richBoards({ ...sheet, seed: "000000" }, vocabulary);
    expect(new Set([...boards, ...others].map(({ tray }) => tray.join(""))).size).toBe(6);
  });
});

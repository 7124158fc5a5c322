import { expect, test } from "vitest";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { englishList } from "../lists/english.mjs";
import { frenchList } from "../lists/french.mjs";
import { roll } from "./dice.ts";
import { fold } from "./letters.ts";
import { loadLexicon } from "./lexicon.ts";
import { solve } from "./solver.ts";
import { trace } from "./tray.ts";

test.each([
  [
    "fr",
    "mangerions chevaux cinq oeuf ecole garcon ete coq axial maisons yeux finissent allaient fut prendrai",
    "vaugirard ppm etc http piednoir larbre mme france sncf ibid",
    "merde enculees putes",
  ],
  ["en", "cat quizzes colour color", "london zzzx at", "moron morons sexes"],
])("the %s list has its words and no others, and marks the offensive", async (language, held, absent, offensive) => {
  const { find } = await loadLexicon(language);
  expect(held.split(" ").filter((word) => !find(word))).toEqual([]);
  expect(absent.split(" ").filter(find)).toEqual([]);
  expect(offensive.split(" ").filter((word) => find(word)?.usage !== "offensive")).toEqual([]);
});

test.each([
  ["fr", frenchList],
  ["en", englishList],
])("in %s, the packed list and the solver agree with the plain list", async (language, list) => {
  const lexicon = await loadLexicon(language);
  const words = [...new Set(list().words.map(fold))].filter((word) => /^[a-z]{3,25}$/.test(word));
  expect(words.filter((word, index) => index % 23 === 0 && !lexicon.find(word))).toEqual([]);
  const tray = roll({ language, size: 4 }, new Chance(streamOf("seed", language)));
  const onTray = new RegExp(`^[${tray.join("")}]+$`);
  const expected = words.filter((word) => onTray.test(word) && trace(tray, word));
  expect(expected.length).toBeGreaterThan(10);
  expect(
    solve(tray, lexicon)
      .map((word) => fold(word.spelling))
      .sort(),
  ).toEqual(expected.sort());
});

test("a word keeps the accents that were typed, when they spell a word", async () => {
  const { spell } = await loadLexicon("fr");
  const typed = ["PÉCHÉ", "pêche", "élève", "ete", "Eté", "oeuf", "zzz"];
  expect(typed.map(spell)).toEqual(["péché", "pêche", "élève", "été", "été", "œuf", undefined]);
});

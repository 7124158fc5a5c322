// Tests the built-in word lists: their words, each word's usage, and their spellings.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { roll } from "./dice.ts";
import { fold } from "./letters.ts";
import { loadLexicon } from "./lexicon.ts";
import { solve } from "./solver.ts";
import { trace } from "./tray.ts";

const USAGES = {
  fr: {
    "common familiar rare": `mangerions chevaux cinq oeuf ecole garcon ete coq axial maisons yeux finissent allaient fut prendrai
      grammes centimetre calories kilowatts volts papi cola covid giga nassait iglou raton gueule pedale`,
    "common familiar": "oeil aube croix pote mai fous violent bande",
    rare: "luo man sir bill jack carter",
    sensitive: "bite chatte sexe suce nichons putes",
    offensive: "merde enculees pute couilles salopes",
    absent: "vaugirard ppm etc http piednoir larbre mme france sncf ibid dec janv big new good feng bougnoules",
  },
  en: {
    "common familiar rare":
      "cat quizzes colour color pawn hell knob emoji selfie zen sudoku podcast hashtag spices assess japes scunner",
    sensitive: "moron morons sexes cock crappier",
    offensive: "fucking shit skankier gook",
    absent: "london zzzx at nigger kike spics wog sheenies chinaman",
  },
};

test.each(Object.keys(USAGES))("the %s list has its words and no others, each with its usage", async (language) => {
  const { find } = await loadLexicon(language);
  for (const [usages, words] of Object.entries(USAGES[language])) {
    const isMisplaced = (word) => !usages.split(" ").includes(find(word)?.usage ?? "absent");
    expect(words.split(/\s+/).filter(isMisplaced), usages).toEqual([]);
  }
});

test.each(["fr", "en"])("in %s, the packed list and the solver agree with the plain list", async (language) => {
  const lexicon = await loadLexicon(language);
  const plain = readFileSync(new URL(`../generated/plain-${language}.txt`, import.meta.url), "utf8").split("\n");
  const words = [...new Set(plain.map(fold))].filter((word) => /^[a-z]{3,25}$/.test(word));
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

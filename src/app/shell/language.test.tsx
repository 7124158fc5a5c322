import { expect, test } from "vitest";
import { followLanguage, loadAllTexts, localeFor } from "./language.ts";

await followLanguage();
await loadAllTexts();

test("a game's text can quote another of its texts", () => {
  expect(localeFor("en", "panels").t("steps.umbra.name")).toBe("Umbra");
});

test("a text that is asked for again follows its parameters", () => {
  const { t } = localeFor("en");
  expect([1, 2, 1].map((step) => t("lesson.progress", { step, steps: 3 }))).toEqual(["1 of 3", "2 of 3", "1 of 3"]);
});

// Checks the language files: every language has every text, with its plurals and placeholders, and the code asks for
// no text that is missing.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/kernel/interface-languages.ts";

const ROOT = new URL("../", import.meta.url);
const TRANSLATIONS = LANGUAGES.filter((language) => language !== "en");
const PLURAL = /_(zero|one|two|few|many|other)$/;

const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const files = readdirSync(fileURLToPath(new URL("src", ROOT)), { recursive: true, encoding: "utf8" }).map(
  (path) => `src/${path.replaceAll("\\", "/")}`,
);
const folders = [...new Set(files.flatMap((path) => path.match(/^(.*\/text)\/[a-z]+\.json$/)?.[1] ?? []))];
/** The texts outside the games are merged into one set, which any code may use. */
const sharedFolders = folders.filter((folder) => !folder.startsWith("src/games/"));

/** Every text under its dotted key. An array's items are numbered, so its length is compared too. */
function flatten(value, key = "") {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return [[key, value]];
  return Object.entries(value).flatMap(([name, inner]) => flatten(inner, key ? `${key}.${name}` : name));
}

const textsOf = (folder, language) => flatten(JSON.parse(read(`${folder}/${language}.json`)));
const stem = (key) => key.replace(PLURAL, "");
const stemsOf = (texts) => [...new Set(texts.map(([key]) => stem(key)))].sort();
const placeholdersOf = (texts) =>
  texts.flatMap(([key, text]) => [...text.matchAll(/\{\{-?\s*([\w.]+)/g)].map(([, name]) => `${stem(key)}: ${name}`));

/** French has a form of its own for millions, which no count in a game reaches. */
function pluralFormsOf(language) {
  const plurals = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 1000 }, (_, count) => plurals.select(count)))];
}

test("the kernel and every game have texts", () => {
  const games = files.flatMap((path) => path.match(/^(src\/games\/[^/]+)\/index\.ts$/)?.[1] ?? []);
  expect(folders).toEqual(expect.arrayContaining(["src/kernel", ...games].map((folder) => `${folder}/text`)));
});

test("no two folders of shared texts define the same key", () => {
  const keys = sharedFolders.flatMap((folder) => stemsOf(textsOf(folder, "en")));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test.each(folders)("%s adds its texts to the types of keys and codes", (folder) => {
  expect(read(`${folder}/keys.d.ts`)).toContain('import type texts from "./en.json"');
});

describe.each(folders)("%s", (folder) => {
  const keysWhere = (language, isWrong) =>
    textsOf(folder, language).flatMap(([key, text]) => (isWrong(text) ? [key] : []));

  test.each(TRANSLATIONS)("has the same keys in %s as in English", (language) => {
    expect(stemsOf(textsOf(folder, language))).toEqual(stemsOf(textsOf(folder, "en")));
  });

  test.each(LANGUAGES)("has the plural forms that %s needs", (language) => {
    const keys = textsOf(folder, language).map(([key]) => key);
    const counted = stemsOf(LANGUAGES.flatMap((any) => textsOf(folder, any)).filter(([key]) => PLURAL.test(key)));
    const needed = counted.flatMap((key) => pluralFormsOf(language).map((form) => `${key}_${form}`));
    expect(needed.filter((key) => !keys.includes(key))).toEqual([]);
  });

  test.each(LANGUAGES)("has no empty text in %s", (language) => {
    expect(keysWhere(language, (text) => typeof text !== "string" || text.trim() === "")).toEqual([]);
  });

  test.each(TRANSLATIONS)("has no placeholder in %s that English lacks", (language) => {
    const english = placeholdersOf(textsOf(folder, "en"));
    expect(placeholdersOf(textsOf(folder, language)).filter((name) => !english.includes(name))).toEqual([]);
  });

  test("has a no-break space before : ; ! and ? in French", () => {
    // A time, an address and a key's name alone take none.
    const prose = (text) => text.replace(/\d:\d|https?:\S+/g, "");
    expect(keysWhere("fr", (text) => /[^\u00a0\u202f!?][:;!?]/.test(prose(text)))).toEqual([]);
  });

  test("has no straight apostrophe in French", () => {
    expect(keysWhere("fr", (text) => text.includes("'"))).toEqual([]);
  });
});

describe("the source", () => {
  const sources = files.filter((path) => /\.tsx?$/.test(path) && !/[.-]test\.|\/testing\//.test(path));
  const stems = new Map(folders.map((folder) => [folder, stemsOf(textsOf(folder, "en"))]));
  const gameFolders = folders.filter((folder) => folder.startsWith("src/games/"));
  const has = (folder, key) => stems.get(folder)?.some((known) => known === key || known.startsWith(`${key}.`));

  /** Code outside the games may also ask for a key that every game has, such as its name. */
  function exists(path, key) {
    const own = folders.filter((folder) => path.startsWith(folder.replace(/text$/, "")));
    return [...own, ...sharedFolders].some((folder) => has(folder, key)) || gameFolders.every((game) => has(game, key));
  }

  test.each([
    { what: "key", pattern: /\bt\(\s*"([^"]+)"/g, prefix: "" },
    { what: "refusal", pattern: /(?:\bcode: |\brefusalOf\()"([a-z][a-z-]*)"/g, prefix: "refusal." },
  ])("names no $what without a text", ({ pattern, prefix }) => {
    const uses = sources.flatMap((path) =>
      [...read(path).matchAll(pattern)].map(([, key]) => ({ path, key: `${prefix}${key}` })),
    );
    expect(uses.length).toBeGreaterThan(0);
    expect(uses.filter(({ path, key }) => !exists(path, key))).toEqual([]);
  });
});

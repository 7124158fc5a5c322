// Tests the parsers of dice files, word lists and typed boards, on the many layouts that people write.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DICE as USUAL_DICE } from "../rules/dice.ts";
import { parseLexicon, sampleOf } from "../rules/lexicon.ts";
import { parseBoard } from "../rules/tray.ts";
import { languageOfDice, languageOfList } from "./detect-language.ts";
import { parseDiceFile } from "./dice-file.ts";
import { MAX_WORD_FILE_BYTES } from "./limits.ts";
import { parseWordFile } from "./word-file.ts";

const sample = (name) => readFileSync(new URL(`../testing/files/${name}`, import.meta.url));
const wordsIn = (text, layout) => sampleOf(parseWordFile(Buffer.from(text), layout).value.packed, 1000).join(" ");

const DICE = "ABCDEF GHIJKL MNOPQR STUVWX AAEEIO LMNRST EEEEEE BCDFGH HIMNQU".split(" ").map((die) => [...die]);
const lines = (separator, dice = DICE) => dice.map((die) => die.join(separator)).join("\n");
const CLEAN = lines(";");
const readDice = (text) => parseDiceFile(Buffer.from(text));

test.each([
  ["semicolons", CLEAN, 0],
  ["commas", lines(", "), 0],
  ["tabs", lines("\t"), 0],
  ["spaces", lines(" "), 0],
  ["no separator, in lower case", lines("").toLowerCase(), 0],
  ["quotes", CLEAN.replace(/\w/g, '"$&"'), 0],
  ["trailing separators and empty rows", CLEAN.replaceAll("\n", ";\r;;;\r\r"), 0],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), 0],
  ["a title and a header", `Mes dés\nFace 1;Face 2;Face 3;Face 4;Face 5;Face 6\n${CLEAN}`, 2],
  ["a blank line after each", CLEAN.replaceAll("\n", "\n\n"), 0],
  ["a blank line after each row of the tray", CLEAN.replace(/(.*\n){3}/g, "$&\n"), 0],
  ["comments", `# Mes dés\n${CLEAN.replace("\n", " # le premier\n")}`, 0],
  ["numbers", DICE.map((die, index) => `${index + 1}. ${die.join("")}`).join("\n"), 0],
  ["a title of six letters", `Grille\n${CLEAN}`, 1],
  ["a title of six letters, and no separator", `Grille\n${lines("")}`, 1],
])("dice with %s", (_, text, skipped) => {
  const dice = DICE.map((die) => die.map((face) => face.toLowerCase()));
  expect(readDice(text)).toEqual({ ok: true, value: { sets: [dice], skipped } });
});

test.each(["H;I;M;N;Qu;U", "HIMNQuU", "himnquu"])("the die %s has a face Qu", (die) => {
  expect(readDice(`${lines(";", DICE.slice(1))}\n${die}`).value.sets[0][8]).toEqual(["h", "i", "m", "n", "qu", "u"]);
});

test.each([
  [`A;B;C;D;E\n${CLEAN}`, { code: "dice-faces", line: 1, faces: 5 }],
  [lines("").slice(1), { code: "dice-faces", line: 1, faces: 5 }],
  [`${CLEAN}\n\nA;B;C;D;E;F;G`, { code: "dice-faces", line: 11, faces: 7 }],
  [CLEAN.replace("H", "4"), { code: "dice-face", line: 2, face: "4" }],
  [`${CLEAN}\nA;B;C;D;E;F`, { code: "dice-count", line: 10, dice: 10 }],
  [`ABCDEF\n${lines("")}`, { code: "dice-count", line: 10, dice: 10 }],
  ["Letter;Points;Count\nA;1;27\nB;3;2", { code: "dice-letter-values", line: 2 }],
])("dice %j are refused", (text, error) => {
  expect(readDice(text)).toEqual({ ok: false, error });
});

test.each([
  ["dice-two-trays.txt", [16, 25], "i o e c r s"],
  ["dice-two-letter-faces.txt", [25], "th in er an he qu"],
  ["dice-spanish.txt", [16], "ñ a e o s l"],
])("%s has sets of %j, and starts with %s", (name, counts, first) => {
  const { sets, skipped } = parseDiceFile(sample(name)).value;
  expect([sets.map(({ length }) => length), sets[0][0].join(" "), skipped]).toEqual([counts, first, 0]);
});

test.each([
  ["a blank line, with a stray one in the first", `${CLEAN.replace("\n", "\n\n")}\n\n${CLEAN}`, [9, 9]],
  ["titles", `Small tray\n${CLEAN}\nThe same again\n${CLEAN}`, [9, 9]],
  ["a blank line, though together they would fill a tray", `${CLEAN}\n\n${lines(";", USUAL_DICE.fr)}`, [9, 16]],
])("sets of dice are separated by %s", (_, text, counts) => {
  expect(readDice(text).value.sets.map(({ length }) => length)).toEqual(counts);
});

test.each(["ThInErAnHeQu", "TH IN ER AN HE QU"])("the die %s has two letters on each face", (die) => {
  const separator = die.includes(" ") ? " " : "";
  expect(readDice(`${die}\n${lines(separator, DICE.slice(1))}`).value.sets[0][0].join(" ")).toBe("th in er an he qu");
});

test.each([
  ["words-with-definitions.txt", "cat dog hen", { words: 3, layout: "first" }],
  ["words-with-comment.txt", "chat chien", { words: 2, skipped: 0 }],
  ["words-lexique-columns.tsv", "bateau chante maison vite", { words: 4, layout: "first" }],
  ["words-hunspell.dic", "arbre chat chien maison vite", { words: 5, layout: "hunspell", skipped: 0 }],
  ["words-spanish.txt", "ano año cana caña niño", { words: 5, hasEnye: true }],
  ["words-german.txt", "groß haus straße", { words: 3, firstWords: ["straße", "groß", "haus"] }],
])("%s holds %s", (name, words, report) => {
  expect(wordsIn(sample(name))).toBe(words);
  expect(parseWordFile(sample(name)).value).toMatchObject(report);
});

test.each([
  "cat: small pet\ndog: loyal animal\nhen: farm bird",
  "cat - small pet\ndog - loyal animal\nhen - farm bird",
  "cat=chat\ndog=chien\nhen=poule",
  "cat a small pet\ndog a loyal animal\nhen bird that lays",
  "cat (n.) pet\ndog (n.) pet\nhen (n.) bird",
  "Collins words, with definitions\n\nCAT\tsmall pet\nDOG\tloyal animal\nHEN\tfarm bird",
  "cat,small pet\ndog,loyal animal\nhen,bird",
  "cat;chat\ndog;chien\nhen;poule",
  '"word","kind"\n"cat","noun"\n"dog","noun"\n"hen","noun"',
  "English;Count\ncat;12\ndog;7\nhen;1",
  "cat 1200\ndog 700\nhen 15",
  "1200 cat\n700 dog\n15 hen",
  "rank,word,share\n1,cat,0.5\n2,dog,0.3\n3,hen,0.2",
  "1. cat\n2. dog\n3. hen\n4. ice cream",
  "- cat\n- dog\n- hen",
  "Farm animals for Monday\ncat\ndog\nguinea pig\nhen",
  "// By Ann\ncat # ours\ndog\nhen",
  "3\ncat/SM\tpo:noun\ndog/SM\nhen",
  '["cat", "dog", "hen"]',
  '{"cat": "small pet", "dog": "loyal animal", "hen": 1}',
  '{"title": "Farm", "words": [{"word": "cat", "kind": "noun"}, {"word": "dog"}, {"word": "hen"}]}',
  '{"name": "animals", "data": ["cat", "dog", "hen"]}',
  '[{"id": 1, "name": "cat", "kind": "noun"}, {"id": 2, "name": "dog"}, {"id": 3, "name": "hen"}]',
  '[{"word": "cat", "about": "the #1 pet"}, {"word": "dog"}, {"word": "hen"}]',
  "1\ncat a small pet\n2\ndog a loyal animal\n3\nhen a farm bird",
  '{"pets": ["cat", "dog"], "birds": ["hen", "guinea fowl"]}',
  "cat;chat\ndog;chien\nhen;poule\nguinea pig;cobaye",
  "English;French\ncat;chat\ndog;chien\nhen;poule",
  "cat - a pet\ndog - a pet that barks\nice cream - cold dessert\nhen - a bird",
  "the cat\na dog\nthe hen",
  "the cat\tle chat\nto dog\tsuivre\nthe hen\tla poule",
  "Week 1: cat, dog\nWeek 2: hen",
  "cat dog\nhen",
  "cat, dog, hen",
  "Animal,Usage\nword,count\ncat,12\ndog,7\nhen,1",
  "freq,lemma,word\n1.5,feline,cat\nn/a,canine,dog\n2,fowl,hen\nTotal,,",
  "word;count\ncat;\nguinea pig;2\ndog;3\nhen;1\nTotal;6",
  'cat,"small pet,\nonce sacred"\ndog,"loyal animal"\nhen,"farm bird"',
  "cat a pet, tame\ndog a pet, loyal\nhen a bird, tame",
])("only the words of %j are read", (text) => {
  expect(wordsIn(text)).toBe("cat dog hen");
});

test.each([
  ["in order", "ah ant bee cat\ndog elk fox go\nhen ibis jay ox", "ant bee cat dog elk fox hen ibis jay"],
  ["in no order", "jay ant hen\nfox bee elk\ncat dog ibis", "ant bee cat dog elk fox hen ibis jay"],
  ["in a spreadsheet's cells", "jay;ant;hen\nfox;bee;elk\ncat;dog;", "ant bee cat dog elk fox hen jay"],
])("lines of many words %s are read whole", (_, text, words) => {
  expect(wordsIn(text)).toBe(words);
});

test("a list says when it skipped a phrase", () => {
  const texts = ["cat\nguinea pig\ndog", "cat\nmp3\ndog"];
  expect(texts.map((text) => parseWordFile(Buffer.from(text)).value.hasPhrases)).toEqual([true, false]);
});

test("a layout can be forced", () => {
  expect(["all", "first"].map((layout) => wordsIn("cat;ant\ndog;bee\nhen;elk", layout))).toEqual([
    "ant bee cat dog elk hen",
    "cat dog hen",
  ]);
});

test.each([
  ["maison chien arbre vite table bateau", "fr"],
  ["house dog tree quick table boat", "en"],
  ["casa perro árbol rápido barco niño", undefined],
  ["table nation train", undefined],
])("the list %s is in the language %s", async (text, language) => {
  expect(await languageOfList(parseWordFile(Buffer.from(text)).value.packed)).toBe(language);
});

test("the usual dice of a language are known in any order", () => {
  const shuffled = USUAL_DICE.fr.map((die) => die.toReversed()).toReversed();
  expect([shuffled, USUAL_DICE.en, readDice(CLEAN).value.sets[0]].map(languageOfDice)).toEqual(["fr", "en", undefined]);
});

test.each([
  ["the original's lengths", "3\nCOQ ÉTÉ\n4\nŒUF\n"],
  ["one a line, and repeats", "œuf\r\nété\r\n\r\nCoq\r\nCOQ\r\n"],
  ["commas, semicolons and quotes", '"coq","e\u0301te\u0301";"œuf"'],
  ["Windows-1252", Buffer.from("coq \xe9t\xe9 \x9cuf", "latin1")],
])("words with %s", (_, text) => {
  const { packed, ...counts } = parseWordFile(Buffer.from(text)).value;
  expect(counts).toMatchObject({ words: 3, skipped: 0, examples: [] });
  expect(["coq", "ETE", "oeuf", "coqs"].map(parseLexicon(packed).spell)).toEqual(["coq", "été", "œuf", undefined]);
});

test("what cannot be played is counted, and spellings of the same letters are one word", () => {
  const long = "a".repeat(30);
  const { value } = parseWordFile(Buffer.from(`pêche péché ${long} pied-noir l'eau mp3 où`));
  expect(value).toMatchObject({ words: 2, skipped: 4, examples: ["pied-noir", "l'eau", "mp3", "où"] });
  expect(["pêche", "péché", long].map(parseLexicon(value.packed).spell)).toEqual(["pêche", "péché", long]);
});

test.each([
  ["words-none", Buffer.from("a b 12")],
  ["file-not-text", Buffer.from("PK\x03\x04words")],
  ["file-too-big", new Uint8Array(MAX_WORD_FILE_BYTES + 1)],
])("a word list is refused: %s", (code, bytes) => {
  expect(parseWordFile(bytes).error.code).toBe(code);
});

test.each(["ABC/DEQ/GHI", "abc déq ghi", "abcdeqghi", "A B C\nD E Qu\nG H I", "a b c d e q g h i"])(
  "the board %j",
  (text) => {
    expect(parseBoard(text, "en").value.join()).toBe("a,b,c,d,e,qu,g,h,i");
  },
);

test("Ñ on a board is N, as in the built-in lists", () => {
  expect(parseBoard("AÑO/XXX/XXX", "fr")).toEqual(parseBoard("ANO/XXX/XXX", "fr"));
});

test.each([
  ["ABCD", { code: "board-size", letters: 4 }],
  ["ABC/DE/FGHI", { code: "board-row", row: 2, letters: 2, rows: 3 }],
  ["ABC/D3F/GHI", { code: "board-sign", sign: "3" }],
])("the board %j is refused", (text, error) => {
  expect(parseBoard(text, "fr")).toEqual({ ok: false, error });
});

// Tells whether a display name is an insult, a slur or an obscenity, in French or in English.
// It errs towards letting a name pass: a host can rename a player, but a child cannot change their real name.

import frenchWords from "naughty-words/fr.json" with { type: "json" };
import {
  assignIncrementingIds,
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  type ParsedPattern,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
} from "obscenity";
import {
  HARMLESS_FRENCH,
  INSULT_PREFIXES,
  REAL_NAMES,
  RUDE_ALONE,
  RUDE_ANYWHERE,
  TOO_BROAD_ENGLISH,
} from "./rude-words.ts";

/** The signs that stand for letters, and the letters in the same order. */
const LEET_SIGNS = "013456789@$!|€(";
const LEET_LETTERS = "oieasgtbgasiiec";

const GLUED_PREFIX = new RegExp(`\\b(?:${INSULT_PREFIXES.join("|").replaceAll(" ", "")})(?=[a-z])`, "g");
const realNames: ReadonlySet<string> = new Set(REAL_NAMES);

interface Tools {
  readonly matchers: readonly RegExpMatcher[];
  readonly resolveLookAlike: (codePoint: number) => number | undefined;
}

/** Built for the first name, so that the server does not wait for them to start. */
let tools: Tools | undefined;

/** Removes accents and invisible characters, and turns styled letters into plain ones. */
function stripMarks(text: string): string {
  return text.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
}

/** Returns a pattern in which any letter may be doubled. A double letter stays required, so that Niger passes. */
function patternOf(word: string): string {
  return word
    .replace(/([a-z])\1?/g, (run, letter) => (run === letter ? `${letter}[${letter}]` : run))
    .replace(/ /g, "[ ]");
}

function buildTools(): Tools {
  const french = frenchWords
    .map((word) => stripMarks(word).toLowerCase().replaceAll("-", " "))
    .filter((word) => !HARMLESS_FRENCH.includes(word));
  const patterns: ParsedPattern[] = [
    ...RUDE_ANYWHERE.map(patternOf),
    ...[...french, ...RUDE_ALONE].map((word) => `|${patternOf(word)}[s]|`),
  ].map(parseRawPattern);
  const english = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => TOO_BROAD_ENGLISH.includes(metadata?.originalWord ?? ""));
  return {
    matchers: [
      new RegExpMatcher({ blacklistedTerms: assignIncrementingIds(patterns) }),
      new RegExpMatcher({ ...english.build(), ...englishRecommendedTransformers }),
    ],
    resolveLookAlike: resolveConfusablesTransformer().transform,
  };
}

/** Replaces look-alike letters. A name wholly in another script is left alone, since it would turn into random words. */
function toLatin(name: string, { resolveLookAlike }: Tools): string {
  if (/\p{L}/u.test(name) && !/\p{Script=Latin}/u.test(name)) return name;
  return name.replace(/\P{ASCII}/gu, (character) =>
    String.fromCodePoint(resolveLookAlike(character.codePointAt(0) ?? 0) ?? 0x20),
  );
}

/** Reads leet signs as letters. A number on its own stays a number: "Salle 455". */
function decodeLeet(text: string): string {
  if (!/[a-z]/i.test(text)) return text;
  return text.replace(/(?<!\w)\d{2,}(?!\w)|./g, (sign) =>
    sign.length === 1 ? (LEET_LETTERS[LEET_SIGNS.indexOf(sign)] ?? sign) : sign,
  );
}

/** Returns the ways to spell a name out. There are several because a digit may be a letter or only a number. */
function spellingsOf(name: string): Set<string> {
  const undecorated = name.replace(/^x{2,}|x{2,}$/gi, "");
  const unnumbered = undecorated.replace(/[^a-z]+$/i, "");
  return new Set([
    name,
    undecorated,
    decodeLeet(undecorated),
    decodeLeet(unnumbered),
    // A final 1 is never an L, so that "Ana1" passes.
    decodeLeet(undecorated.replace(/[1|](?=[a-z])|(?<=[a-z])I(?=[a-z])/g, "l")),
    ...[..."aeiou"].map((vowel) => name.replace(/(?<=[a-z])\*(?=[a-z])/gi, vowel)),
  ]);
}

/** Returns the lower-case words of a text, without known real names, and with spaced letters joined: "c.o.n". */
function wordsOf(text: string): string {
  return (text.toLowerCase().match(/[a-z]+/g) ?? [])
    .filter((word) => !realNames.has(word))
    .join(" ")
    .replace(/\b[a-z](?: [a-z]\b){2,}/g, (letters) => letters.replaceAll(" ", ""))
    .replace(/([a-z])\1{2,}/g, "$1$1");
}

/** Returns the ways to cut a spelling into words. A capital may start a word, or be a disguise: "GrosCon", "cOn". */
function readingsOf(spelling: string): string[] {
  const words = wordsOf(spelling);
  return [words, words.replace(GLUED_PREFIX, "$& "), wordsOf(spelling.replace(/(?<=[a-z])(?=[A-Z])/g, " "))];
}

/** Whether the words together spell exactly one rude word: "mer de". Part of it is not enough, for Lisa Lopez's sake. */
function isCutWord(words: string, matcher: RegExpMatcher): boolean {
  // A final initial is how a class tells two pupils apart: "Ana L".
  if (!words.includes(" ") || / [a-z]$/.test(words)) return false;
  const joined = words.replaceAll(" ", "");
  return matcher.getAllMatches(joined).some((match) => match.matchLength === joined.length);
}

/** Whether a display name is rude, once its disguises are removed. */
export function isRudeName(name: string): boolean {
  tools ??= buildTools();
  const plain = toLatin(stripMarks(name), tools);
  // One search covers every reading, since a search costs about the same whatever its length.
  // The commas keep a phrase from matching across two readings.
  const readings = [...new Set([...spellingsOf(plain)].flatMap(readingsOf))].join(", ");
  const words = wordsOf(plain);
  return tools.matchers.some((matcher) => matcher.hasMatch(readings) || isCutWord(words, matcher));
}

// Parses a player's own word list into the packed form that the game searches, with a report of what was skipped.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { frontCode } from "../rules/front-code.mjs";
import { fold, foldKeepingEnye } from "../rules/letters.ts";
import { MAX_WORD_FILE_BYTES } from "./limits.ts";
import { excerpt, readText } from "./text.ts";
import { readEntries } from "./word-entries.ts";
import type { ListLayout } from "./word-layout.ts";

/** No tray spells a longer word. */
const PLAYABLE = /^[a-z]{3,72}$/;
const EXAMPLES = 5;

export interface WordFile {
  /** The packed list, which `parseLexicon` reads. */
  readonly packed: string;
  readonly words: number;
  /** The first words that were read, so that a mistake can be seen. */
  readonly firstWords: string[];
  readonly layout: ListLayout;
  /** Whether some word has an Ñ. */
  readonly hasEnye: boolean;
  /** Whether some entry was skipped for being several words, which the layout `all` would read one by one. */
  readonly hasPhrases: boolean;
  /** The count of titles, and of entries that cannot be played. */
  readonly skipped: number;
  /** The first few skipped entries, for the report. */
  readonly examples: string[];
}

/** Packs entries of the form "letters" or "letters spelling", and counts their words. Accents make no new word, but Ñ does. */
function packEntries(entries: string[]): Pick<WordFile, "packed" | "words" | "hasEnye"> {
  const spellings: string[] = [];
  const withEnye = new Set<string>();
  let others = 0;
  let before = "";
  for (const [index, entry] of entries.sort().entries()) {
    if (entry === entries[index - 1]) continue;
    const [letters = "", spelling = letters] = entry.includes(" ") ? entry.split(" ") : [entry];
    spellings.push(spelling);
    if (spelling.includes("ñ")) withEnye.add(foldKeepingEnye(spelling));
    else if (letters !== before) {
      others++;
      before = letters;
    }
  }
  return { packed: frontCode(spellings), words: others + withEnye.size, hasEnye: withEnye.size > 0 };
}

/** Reads a word list, in the layout that is `wanted` or else the one that it seems to have. */
export function parseWordFile(bytes: Uint8Array, wanted?: ListLayout): Result<WordFile, Refusal> {
  const text = readText(bytes, MAX_WORD_FILE_BYTES);
  if (!text.ok) return text;
  const { layout, titles, entries } = readEntries(text.value, wanted);

  // An accented word is kept as "letters spelling", so that a plain sort orders the list.
  const playable: string[] = [];
  const firstWords = new Set<string>();
  const examples = titles.slice(0, EXAMPLES).map((title) => excerpt(title.trim()));
  let skipped = titles.length;
  let hasPhrases = false;
  for (const entry of entries) {
    const spelling = entry.toLowerCase();
    const letters = fold(spelling);
    if (PLAYABLE.test(letters)) {
      playable.push(letters === spelling ? letters : `${letters} ${spelling.normalize("NFC")}`);
      if (firstWords.size < EXAMPLES) firstWords.add(spelling.normalize("NFC"));
    } else {
      hasPhrases ||= entry.includes(" ");
      if (skipped++ < EXAMPLES) examples.push(excerpt(entry));
    }
  }
  if (playable.length === 0) return fail({ code: "words-none" });
  return ok({ ...packEntries(playable), firstWords: [...firstWords], layout, hasPhrases, skipped, examples });
}

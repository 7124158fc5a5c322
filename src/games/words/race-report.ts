// What the big screen says of a race of Hidden Words: counts while it is on, and its best words once it has ended.

import type { ReadFile } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import type { Highlight, RaceSummary } from "../../kernel/round.ts";
import rules from "./rules/index.ts";
import { fold } from "./rules/letters.ts";
import { isRude, type Word } from "./rules/lexicon.ts";
import { bestWords } from "./rules/stamps.ts";
import type { Tray } from "./rules/tray.ts";
import { loadVocabulary } from "./rules/vocabulary.ts";

const MAX_WORDS_SHOWN = 4;

interface RaceWord extends Word {
  readonly length: number;
  /** The indexes of the records in which it was found. */
  readonly by: readonly number[];
}

/** Reads the race's first tray, the only one that all its players have, and its words, the longest first. */
async function readRace(
  records: readonly MatchRecord[],
  readFile: ReadFile,
): Promise<{ tray: Tray; words: RaceWord[] } | undefined> {
  const states = records.map((record) => {
    const match = Match.replay(rules, record);
    return match.ok ? match.value.state : undefined;
  });
  const rolled = states.find((state) => state?.turns[0]);
  const tray = rolled?.turns[0]?.tray;
  if (!rolled || !tray) return undefined;
  const found = states.map((state) => new Set(state?.turns[0]?.found.map(fold)));
  const { wordsOn } = await loadVocabulary(rolled.options, readFile);
  const words = wordsOn(tray).map((word) => {
    const letters = fold(word.spelling);
    return { ...word, length: letters.length, by: found.flatMap((own, index) => (own.has(letters) ? index : [])) };
  });
  return { tray, words: words.sort((a, b) => b.length - a.length) };
}

export async function summariseRace(records: readonly MatchRecord[], readFile: ReadFile): Promise<RaceSummary> {
  const race = await readRace(records, readFile);
  if (!race) return { lines: [] };
  const found = race.words.filter(({ by }) => by.length > 0);
  const longest = found[0] ? [{ key: "event.longestSoFar", params: { count: found[0].length } }] : [];
  return {
    deal: race.tray,
    lines: [{ key: "event.foundSoFar", params: { count: found.length, all: race.words.length } }, ...longest],
  };
}

/** A rude word scores, but it is never shown to the room. */
export async function raceHighlights(records: readonly MatchRecord[], readFile: ReadFile): Promise<Highlight[]> {
  const words = (await readRace(records, readFile))?.words.filter(({ usage }) => !isRude(usage)) ?? [];
  const found = words.filter(({ by }) => by.length > 0);
  const itemsOf = (some: readonly RaceWord[]): Highlight["items"] =>
    some.map(({ spelling, by }) => ({ value: spelling, by }));
  const unique = found.slice(1).filter(({ by }) => by.length === 1 && records.length > 1);
  const missed = bestWords(words.filter(({ by }) => by.length === 0)).slice(0, 1);
  return [
    { label: "event.longestWord", items: itemsOf(found.slice(0, 1)) },
    { label: "event.foundByOne", items: itemsOf(unique.slice(0, MAX_WORDS_SHOWN)) },
    { label: "event.foundByNobody", items: missed.map((value) => ({ value, by: [] })) },
  ];
}

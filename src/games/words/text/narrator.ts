// Turns the events of Hidden Words into lines of the match's history, and formats a round's title and its result.

import type { Narrator } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { Words } from "../rules/index.ts";
import { type Options, pointsOf } from "../rules/options.ts";
import { scoringWordsOf, totalOf } from "../rules/state.ts";
import { rowsOf } from "../rules/tray.ts";

export function formatWordsAndPoints(options: Options, found: readonly string[], t: Translate): string {
  return `${t("count.words", { count: found.length })}, ${t("count.points", { count: totalOf(options, found) })}`;
}

/** Formats the title of a round. Rounds count from 0. */
export function formatRoundTitle({ mode }: Options, round: number, name: string | undefined, t: Translate): string {
  return t(mode === "match" ? "recap.title" : "recap.round", { turn: round + 1, name });
}

const narrator: Narrator<Words> = {
  narrate(event, { t, options }) {
    const line = { turn: event.turn, who: event.seat };
    if (event.type === "rolled") {
      const rows = rowsOf(event.tray).map((row) => row.join(" "));
      return [{ ...line, text: t("history.rolled", { rows: rows.join(" · ") }) }];
    }
    if (event.type === "found")
      return [{ ...line, text: `${event.word} +${pointsOf(options, event.word)}`, tone: "good" }];
    if (event.type !== "ended") return [{ ...line, text: t(`history.${event.type}`) }];
    const ended = {
      ...line,
      text: t("history.ended", { result: formatWordsAndPoints(options, scoringWordsOf(event), t) }),
    };
    if (event.missed.length === 0) return [ended];
    return [ended, { ...line, text: t("history.missed", { words: event.missed.join(", ") }) }];
  },
};

export default narrator;

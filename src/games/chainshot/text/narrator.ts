// Turns Chain Shot's events into the lines of the match history, in the reader's language.

import type { Narrator } from "../../../kernel/narrator.ts";
import { uncheckedKey } from "../../../kernel/translate.ts";
import type { ChainShot } from "../rules/index.ts";
import { pointsFor } from "../rules/position.ts";

/** A group of at least this size is highlighted in the history. */
const BIG_GROUP = 8;

const narrator: Narrator<ChainShot> = {
  narrate(event, { t }) {
    if (event.type === "ended") {
      const { left, points } = event;
      if (left === 0) return [{ text: t("history.cleared", { points }), tone: "good" }];
      return [{ text: t("history.stuck", { count: left, points: Math.abs(points) }), tone: "warm" }];
    }
    const { turn, colour, group } = event;
    const text = t("history.removed", { colour: t(uncheckedKey(`colour.${colour}`)), tiles: group.length });
    const where = t("history.points", { points: pointsFor(group.length) });
    return [{ turn, where, text, ...(group.length >= BIG_GROUP && { tone: "good" }) }];
  },
};

export default narrator;

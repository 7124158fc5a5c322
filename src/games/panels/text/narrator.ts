// Turns SameGame's events (combos, chains, garbage, rounds) into lines of the match's history.

import type { Narrator } from "../../../kernel/narrator.ts";
import type { Panels } from "../rules/index.ts";
import { formatFrameTime } from "./time.ts";

const TONES = { combo: "warm", chain: "good", block: "odd", round: "good", lost: "bad" } as const;

const narrator: Narrator<Panels> = {
  narrate(event, { t }) {
    if (event.type === "keys") return [];
    const { type, seat, frame, ...params } = event;
    return [{ who: seat, where: formatFrameTime(frame), text: t(`history.${type}`, params), tone: TONES[type] }];
  },
};

export default narrator;

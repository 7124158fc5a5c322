// Hidden Words in an event: a race on one tray, or an arena of one-minute duels.

import { ok } from "../../kernel/result.ts";
import type { EventRules } from "../event-rules.ts";
import type { Words } from "./rules/index.ts";
import { spellingsOf } from "./rules/lexicon.ts";
import { scoreOf } from "./rules/state.ts";

const loadReport = (): Promise<typeof import("./race-report.ts")> => import("./race-report.ts");

const eventRules: EventRules<Words> = {
  rounds: {
    // The turn has no clock of its own, so that the host can extend the round.
    race: { options: { mode: "solo", rounds: 1, timed: false, vowels: true }, minutes: 3 },
    arena: { options: { mode: "duel", rounds: 1, seconds: 60, vowels: true }, minutes: 8 },
  },
  preset: ["race", "race", "race", "race", "arena"],
  raceScore: (state) => ({ score: scoreOf(state, 0), cost: 0 }),
  highlightStats: [{ stat: "words" }],
  withoutAnswers: {
    view: (view) => ({ ...view, turns: view.turns.map((turn) => (turn.missed ? { ...turn, missed: [] } : turn)) }),
    event: (event) => (event.type === "ended" ? { ...event, missed: [] } : event),
  },
  summariseRace: async (records, readFile) => (await loadReport()).summariseRace(records, readFile),
  raceHighlights: async (records, readFile) => (await loadReport()).raceHighlights(records, readFile),
  files: {
    toText: (packed) => spellingsOf(packed).join("\n"),
    async fromText(text) {
      const { parseWordFile } = await import("./files/word-file.ts");
      const list = parseWordFile(new TextEncoder().encode(text), "lines");
      return list.ok ? ok(list.value.packed) : list;
    },
  },
};

export default eventRules;

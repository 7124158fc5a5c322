// The ways to play SameGame.
import type { Modes } from "../mode.ts";
import type { Panels } from "./rules/index.ts";

export const modes = [
  {
    id: "endless",
    options: { mode: "endless" },
    seats: ["person"],
    venues: ["alone", "ranked", "race"],
    presets: [{ id: "calm", options: { level: 1 } }],
  },
  { id: "time", options: { mode: "time" }, seats: ["person"], venues: ["alone", "ranked", "race"] },
  {
    id: "versus",
    options: { mode: "versus" },
    seats: ["person", "easy"],
    venues: ["alone", "one-screen", "online", "arena"],
    // With no `mode` option, the rules play versus whenever there are two seats.
    matches: ({ mode }, seats) => (mode ? mode === "versus" : seats > 1),
  },
  {
    id: "campaign",
    options: {},
    seats: ["person", "easy"],
    venues: ["alone"],
    page: "story",
    matches: ({ rival }) => rival !== undefined,
  },
  {
    id: "puzzle",
    options: { mode: "puzzle" },
    seats: ["person"],
    venues: ["alone"],
    page: "puzzles",
    hasOwnTips: true,
  },
] as const satisfies Modes<Panels>;

export type ModeId = (typeof modes)[number]["id"];

// The ways to play Hidden Words.
import type { Modes } from "../mode.ts";
import type { Words } from "./rules/index.ts";

export const modes = [
  // This mode has no card of its own, because it is the card "Original rules".
  {
    id: "match",
    options: { mode: "match" },
    seats: ["person", "easy"],
    venues: ["alone", "one-screen", "online", "arena"],
    presets: [],
  },
  {
    id: "duel",
    options: { mode: "duel" },
    seats: ["person", "easy"],
    venues: ["alone", "online", "arena"],
    presets: [{ id: "duel", options: { rich: true } }],
  },
  {
    id: "solo",
    options: { mode: "solo" },
    seats: ["person"],
    venues: ["alone", "ranked", "race"],
    presets: [{ id: "solo", options: { rich: true } }],
  },
] as const satisfies Modes<Words>;

export type ModeId = (typeof modes)[number]["id"];

// The ways to play Sunken Island: one for each of its rule sets.
import type { Modes } from "../mode.ts";
import type { SunkenIsland } from "./rules/index.ts";

export const modes = [
  {
    id: "keys",
    options: { rules: "keys" },
    seats: ["person", "easy", "easy", "easy"],
    venues: ["alone", "one-screen", "online", "race"],
    presets: [{ id: "gentle", options: { floods: 2 }, seats: ["person", "expert"] }],
  },
  {
    id: "cards",
    options: { rules: "cards" },
    seats: ["person", "easy", "easy", "easy"],
    venues: ["alone", "one-screen", "online", "race"],
    presets: [{ id: "novice", options: { level: "novice" }, seats: ["person", "expert"] }],
    hasOwnTips: true,
  },
] as const satisfies Modes<SunkenIsland>;

export type ModeId = (typeof modes)[number]["id"];

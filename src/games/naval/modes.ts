// The ways to play Naval Battle.
import type { Modes } from "../mode.ts";
import type { Naval } from "./rules/index.ts";

export const modes = [
  {
    id: "battle",
    options: { mode: "battle" },
    seats: ["person", "easy"],
    venues: ["alone", "one-screen", "online"],
    hasSecrets: true,
  },
  {
    id: "practice",
    options: { mode: "practice" },
    seats: ["person"],
    venues: ["alone", "ranked"],
    hasSecrets: true,
    hasOwnTips: true,
  },
] as const satisfies Modes<Naval>;

export type ModeId = (typeof modes)[number]["id"];

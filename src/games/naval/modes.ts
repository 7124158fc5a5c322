// The ways to play Naval Battle.
import type { Modes, Preset } from "../mode.ts";
import type { Naval } from "./rules/index.ts";

export const MISSILES_ONLY = { bomb: 0, sonar: 0, blackHole: 0, tornado: 0 } as const;

/** Well-known ways to play Battleship. The setup form offers them too. */
export const BATTLE_PRESETS = [
  { id: "plain", options: MISSILES_ONLY },
  { id: "playground", options: { ...MISSILES_ONLY, again: true, apart: true } },
  { id: "salvo", options: { ...MISSILES_ONLY, salvo: true } },
] as const satisfies readonly Preset<Naval>[];

export const modes = [
  {
    id: "battle",
    options: { mode: "battle" },
    seats: ["person", "easy"],
    venues: ["alone", "one-screen", "online", "arena"],
    presets: BATTLE_PRESETS,
    hasSecrets: true,
  },
  {
    id: "practice",
    options: { mode: "practice" },
    seats: ["person"],
    venues: ["alone", "ranked", "race"],
    hasSecrets: true,
    hasOwnTips: true,
  },
] as const satisfies Modes<Naval>;

export type ModeId = (typeof modes)[number]["id"];

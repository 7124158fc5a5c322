// The ways to play Hidden Words.
import type { Modes } from "../mode.ts";
import type { Words } from "./rules/index.ts";

export const modes = [
  { id: "match", options: { mode: "match" }, seats: ["person", "easy"], venues: ["alone", "one-screen", "online"] },
  { id: "duel", options: { mode: "duel" }, seats: ["person", "easy"], venues: ["alone", "online"] },
  { id: "solo", options: { mode: "solo" }, seats: ["person"], venues: ["alone", "ranked"] },
] as const satisfies Modes<Words>;

export type ModeId = (typeof modes)[number]["id"];

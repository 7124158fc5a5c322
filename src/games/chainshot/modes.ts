// The ways to play Chain Shot.
import type { Modes } from "../mode.ts";
import type { ChainShot } from "./rules/index.ts";

export const modes = [
  { id: "classic", options: {}, seats: ["person"], venues: ["alone", "ranked"] },
] as const satisfies Modes<ChainShot>;

export type ModeId = (typeof modes)[number]["id"];

// The ways to play Chain Shot.
import type { Modes } from "../mode.ts";
import type { ChainShot } from "./rules/index.ts";

export const modes = [
  {
    id: "classic",
    options: {},
    seats: ["person"],
    venues: ["alone", "ranked", "race"],
    presets: [
      { id: "pocket", options: { size: 6, colours: 4, clearable: true } },
      { id: "avalanche", options: { size: 12, colours: 3 } },
    ],
  },
] as const satisfies Modes<ChainShot>;

export type ModeId = (typeof modes)[number]["id"];

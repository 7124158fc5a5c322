// The manifest of SameGame: its id, colour and modes, and loaders for its rules, bots, texts and screens.

import type { Manifest } from "../manifest.ts";
import { modes } from "./modes.ts";
import type { Panels } from "./rules/index.ts";

export const panels: Manifest<Panels> = {
  id: "panels",
  accent: "#c22e6b",
  botLevels: ["easy", "medium", "expert"],
  modes,
  daily: () => ({ options: { mode: "time", level: 3 } }),
  ladder: () => import("./ladder.ts"),
  lessons: { lesson: () => import("./screens/lesson/index.ts") },
  rules: () => import("./rules/index.ts"),
  eventRules: () => import("./event-rules.ts"),
  bots: () => import("./bots/index.ts"),
  narrator: () => import("./text/narrator.ts"),
  text: (language) => import(`./text/${language}.json`),
  picture: () => import("./screens/picture.tsx"),
  cardPictures: () => import("./screens/card-pictures.tsx"),
  screens: () => import("./screens/index.ts"),
  commands: () => import("./commands/index.ts"),
};

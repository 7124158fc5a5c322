// Sunken Island's manifest: its id, colour and modes, and lazy imports of its rules, bots, texts and screens.

import type { Manifest } from "../manifest.ts";
import { modes } from "./modes.ts";
import type { SunkenIsland } from "./rules/index.ts";

export const island: Manifest<SunkenIsland> = {
  id: "island",
  accent: "#177a5b",
  botLevels: ["easy", "medium", "expert"],
  modes,
  daily: () => ({ options: { rules: "cards", level: "novice" }, seats: 2 }),
  ladder: () => import("./ladder.ts"),
  lessons: {
    lesson: () => import("./screens/lesson.ts"),
    "cards-lesson": () => import("./screens/cards/lesson.ts"),
  },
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

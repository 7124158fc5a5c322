// The manifest of Hidden Words: its id, colour and modes, and loaders for its rules, bots, texts and screens.

import { dictionaryFor } from "../../kernel/dictionary.ts";
import type { Manifest } from "../manifest.ts";
import { modes } from "./modes.ts";
import type { Words } from "./rules/index.ts";

export const words: Manifest<Words> = {
  id: "words",
  accent: "#a85b00",
  botLevels: ["easy", "medium", "expert"],
  modes,
  optionsForLanguage: (language) => ({ language: dictionaryFor(language) }),
  daily: (language) => ({ options: { mode: "solo", rounds: 1, seconds: 120, language, vowels: true } }),
  ladder: () => import("./ladder.ts"),
  lessons: { lesson: () => import("./screens/lesson.ts") },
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

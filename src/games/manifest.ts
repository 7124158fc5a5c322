// The manifest, which is what a game's `index.ts` exports: its id, its modes, and loaders for its other parts.

import type { ComponentType } from "react";
import type { BotLevel, Bots } from "../kernel/bot.ts";
import type { Dictionary } from "../kernel/dictionary.ts";
import type { GameTypes, Rules } from "../kernel/game.ts";
import type { Language, LoadTexts } from "../kernel/language.ts";
import type { Narrator } from "../kernel/narrator.ts";
import type { Lesson } from "../ui/lesson.ts";
import type { Screens } from "../ui/screens.ts";
import type { Commands } from "./commands.ts";
import type { EventRules } from "./event-rules.ts";
import type { Ladder } from "./ladder.ts";
import type { Modes } from "./mode.ts";

type Lazy<Part> = () => Promise<{ readonly default: Part }>;

/** Each part loads on demand: the home page loads no rules, the server no screens, the browser no commands. */
export interface Manifest<G extends GameTypes = GameTypes> {
  readonly id: string;
  /** The game's colour. It is dark enough for white text on it (4.5:1). */
  readonly accent: string;
  readonly botLevels: readonly BotLevel[];
  readonly modes: Modes<G>;
  /** Options that suit a reader of this language better than the rules' own defaults. */
  optionsForLanguage?(language: Language): Partial<G["options"]>;
  /** The daily challenge, which one person plays: in one seat, unless it says more. It must never change once released. */
  daily(dictionary: Dictionary): { readonly options: Partial<G["options"]>; readonly seats?: number };
  readonly ladder: Lazy<Ladder<G>>;
  /** Each lesson is at `#/GAME/ID`. The texts `lessons.<id>.name` and `lessons.<id>.about` present it. */
  readonly lessons: Readonly<Record<string, Lazy<(language: Language) => Lesson<G>>>>;
  readonly rules: Lazy<Rules<G>>;
  readonly eventRules: Lazy<EventRules<G>>;
  readonly bots: Lazy<Bots<G>>;
  readonly narrator: Lazy<Narrator<G>>;
  readonly text: LoadTexts;
  readonly picture: Lazy<ComponentType>;
  /** The pictures on the cards of the game's page, by the id of each mode, preset or page. */
  readonly cardPictures: Lazy<Readonly<Record<string, ComponentType>>>;
  readonly screens: Lazy<Screens<G>>;
  readonly commands: Lazy<Commands<G>>;
}

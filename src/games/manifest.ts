import type { Command } from "commander";
import type { ComponentType } from "react";
import type { BotLevel, Bots } from "../kernel/bot.ts";
import type { GameTypes, Refusal, Rules } from "../kernel/game.ts";
import type { Language, Texts } from "../kernel/language.ts";
import type { Result } from "../kernel/result.ts";
import type { Story, StoryContext } from "../kernel/story.ts";
import type { Screens } from "../ui/screens.ts";

/** What the command line lends to a game's own commands. Any error that they throw is printed as one line. */
export interface Terminal {
  /** Reads a file, or with no path standard input. A refusal is thrown, under the file's name. */
  read<Value>(
    path: string | undefined,
    maxBytes: number,
    parse: (bytes: Uint8Array) => Result<Value, Refusal>,
  ): Promise<Value>;
  /** In English, from the game's texts. */
  explain(refusal: Refusal): string;
  /** To be thrown when the arguments are at fault. */
  wrongCall(message: string): Error;
  printLines(lines: readonly string[]): void;
  printJson(document: unknown): void;
  tabulate(rows: readonly (readonly string[])[], alignsRight: (column: number) => boolean): string[];
}

/** A game's part of the command line. */
export interface Commands<G extends GameTypes = GameTypes> {
  /** The board as lines of text. */
  draw(view: G["view"], context: StoryContext<G>): string;
  /** Adds the game's own commands under `quadrille GAME`. */
  addSubcommands?(parent: Command, terminal: Terminal): void;
}

type Lazy<Part> = () => Promise<{ readonly default: Part }>;

/** Each part loads on demand: the home page loads no rules, the server no screens, the browser no commands. */
export interface Manifest<G extends GameTypes = GameTypes> {
  readonly id: string;
  /** Carries white text. */
  readonly accent: string;
  readonly botLevels: readonly BotLevel[];
  /** Who sits at a first match. */
  readonly lineUp: readonly (BotLevel | "person")[];
  readonly rules: Lazy<Rules<G>>;
  readonly bots: Lazy<Bots<G>>;
  readonly story: Lazy<Story<G>>;
  readonly text: Readonly<Record<Language, Lazy<Texts>>>;
  readonly picture: Lazy<ComponentType>;
  readonly screens: Lazy<Screens<G>>;
  readonly commands: Lazy<Commands<G>>;
}

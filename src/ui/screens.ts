// `Screens`, the contract between a game and the site: the React components that the game provides, and the props that each receives.
import type { ReactNode } from "react";
import type { BotLevel } from "../kernel/bot.ts";
import type { GameTypes, MatchResult, Seat } from "../kernel/game.ts";
import type { Player } from "../kernel/player.ts";
import type { Mark } from "../kernel/record.ts";
import type { MatchClient } from "./match-client.ts";
import type { World } from "./world/world.ts";

export interface SetupProps<G extends GameTypes> {
  /** Each option is valid alone. The rules may refuse them together, and the setup page then says why. */
  readonly options: G["options"];
  readonly names: readonly string[];
  change(changes: Partial<G["options"]>): void;
  /** The options of this game's unfinished matches in this browser. */
  readonly unfinished: readonly G["options"][];
}

export interface MatchProps<G extends GameTypes> {
  readonly client: MatchClient<G>;
}

export interface EndProps<G extends GameTypes> extends MatchProps<G> {
  /** Starts a new match with the same players and these options changed. */
  playAgain(changes: Partial<G["options"]>): void;
}

export interface ReviewProps<G extends GameTypes> extends MatchProps<G> {
  /** Whose play is looked at. `client` is the match as far as it went: with all its secrets, or if unfinished as this seat knows it. */
  readonly seat: Seat;
  /** How many entries the record has. */
  readonly length: number;
  /** Returns the view that `seat` had after so many entries. A line of the log has its entry's number in `index`. */
  viewAt(length: number): G["view"];
}

export interface FinishedMatch<G extends GameTypes> {
  readonly options: G["options"];
  readonly players: readonly Player[];
  readonly marks: readonly Mark[];
  readonly result: MatchResult;
  /** A person at this browser is among the winners. */
  readonly won: boolean;
}

export interface ExtraPageProps<G extends GameTypes> {
  /** This game's finished matches, the latest first. Progress is derived from them, so it travels in backups. */
  readonly finished: readonly FinishedMatch<G>[];
  /** The options that the setup page has now. */
  readonly lastOptions: G["options"];
  /** Starts a local match. Options that are left out have their defaults. */
  start(options: Partial<G["options"]>, players: readonly Player[]): void;
}

/** Declared as a method, whose parameter is bivariant, so that any game's pages fit the list of games' general type. */
interface ExtraPage<G extends GameTypes> {
  show(props: ExtraPageProps<G>): ReactNode;
}

/** The screens of one mode. The app adds the header, players, help, pause, tips and result. */
export interface ModeScreens<G extends GameTypes = GameTypes> {
  /** The setup page's fields. */
  Setup(props: SetupProps<G>): ReactNode;
  /** Fields that only this mode has, shown right under the choice of mode. */
  ModeOptions?(props: SetupProps<G>): ReactNode;
  /** Fills the stage, a size container named `stage`, and never scrolls. */
  Board(props: MatchProps<G>): ReactNode;
  /** For each of the mode's tips, the CSS selector of what it points at. A tip waits until that is on screen. */
  readonly tipTargets?: readonly string[];
  /** The move that only asks for the deal. In an event it is made for the player, who then needs no tap to begin. */
  readonly openingMove?: G["move"];
  /** Up to three of the `stats`, which the end screen shows large. In a cooperative game it adds up the seats'. */
  readonly keyStats?: readonly string[];
  /** The bots whose scores on the same deal are the par, in place of the usual two. */
  readonly parLevels?: readonly BotLevel[];
  /** How long the board stays after the last move, before the end screen, if that move takes long to show. */
  readonly endDelayMs?: number;
  /** Which of the `stats` heads the end screen, where it is not the score. The text `score.<stat>` formats it. */
  headlineStat?(options: G["options"]): string | undefined;
  /** What to play next, such as the next puzzle, shown right under the result. */
  UpNext?(props: EndProps<G>): ReactNode;
  /** The game's part of the end screen. */
  End?(props: EndProps<G>): ReactNode;
  /** Returns the bots' `memory`, updated from a match that one person has just finished in this browser. */
  learn?(memory: unknown, client: MatchClient<G>, person: Seat): unknown;
}

/** A game's screens: those of each mode, and those that all its modes share. */
export interface Screens<G extends GameTypes = GameTypes, ModeId extends string = string> {
  readonly modes: Readonly<Record<ModeId, ModeScreens<G>>>;
  readonly world: World<G>;
  /** The game is played against the clock, so it can be paused. */
  readonly timed?: boolean;
  /** The analysis of a match, laid out in a `ReviewFrame`. */
  Review?(props: ReviewProps<G>): ReactNode;
  /** More pages, each at `#/GAME/NAME`, with the texts `pages.NAME.name` and `.about`. Best made `lazy`. */
  readonly pages?: Readonly<Record<string, ExtraPage<G>["show"]>>;
  /** Shows the `deal` of a race's summary on an event's big screen. It is a square as wide as its parent. */
  Deal?(props: { readonly deal: unknown }): ReactNode;
  /** Pictures for the rules page. */
  Legend?(): ReactNode;
}

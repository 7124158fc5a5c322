import type { ReactNode } from "react";
import type { GameTypes, MatchResult, Refusal, Seat } from "../kernel/game.ts";
import type { Player } from "../kernel/player.ts";
import type { Translate } from "../kernel/translate.ts";
import type { KeyboardLayout } from "./keyboard-layout.ts";
import type { MatchClient } from "./match-client.ts";

export interface SetupProps<G extends GameTypes> {
  /** Each is valid alone; together they may be refused, and the shell says why. */
  readonly options: G["options"];
  readonly names: readonly string[];
  change(changes: Partial<G["options"]>): void;
  /** How many unfinished matches need this file of the player's own. */
  matchesNeeding(file: string): number;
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
  /** The match after so many entries, as `seat` knew it. A line of the log gives its entry as `index`. */
  clientAt(length: number): MatchClient<G>;
}

export interface FinishedMatch<G extends GameTypes> extends MatchResult {
  readonly options: G["options"];
  readonly players: readonly Player[];
  /** A person at this browser is among the winners. */
  readonly won: boolean;
}

export interface OwnPageProps<G extends GameTypes> {
  /** This game's finished matches, the latest first. Progress is derived from them, so it travels in backups. */
  readonly finished: readonly FinishedMatch<G>[];
  /** The options that the setup page has now. */
  readonly lastOptions: G["options"];
  /** Starts a local match. Options that are left out have their defaults. */
  start(options: Partial<G["options"]>, players: readonly Player[]): void;
}

/** A method, like the other screens, so that the list of games can hold every game's. */
interface OwnPage<G extends GameTypes> {
  show(props: OwnPageProps<G>): ReactNode;
}

/** A game's own parts of the screens. The shell adds the header, players, help, pause, tips and result. */
export interface Screens<G extends GameTypes = GameTypes> {
  /** People who share a screen must not see each other's view. */
  readonly curtain?: boolean;
  /** Against the clock, so it can be paused. `"at-once"` when play starts without waiting for the player. */
  readonly timed?: "when-ready" | "at-once";
  /** How long the board stays after the last move, before the end screen. */
  readonly lingerMs?: number;
  /** Options that suit this reader better than the rules' own defaults. */
  defaults?(language: string): Partial<G["options"]>;
  /** For a mode that the game's `tips` do not suit: the name of its own, under the text `tipsFor`. */
  tipsFor?(options: G["options"]): string | undefined;
  /** For a game whose keys can be changed: by the code of each usual key, the label of the key that does its job now. */
  keyLabels?(layout: KeyboardLayout, t: Translate): KeyboardLayout;
  /** Which of the `stats` heads the end screen, where it is not the score. The text `score.<stat>` words it. */
  headline?(options: G["options"]): string | undefined;
  /** What this browser's bots learn from a person's finished match. They get it as their `memory`. */
  learn?(memory: unknown, client: MatchClient<G>, person: Seat): unknown;
  /** Why these people cannot play with these options on one screen. */
  refusePlayers?(options: G["options"], players: readonly Player[]): Refusal | undefined;
  /** The choice that decides how many can play, so it comes before the seats. */
  Modes?(props: SetupProps<G>): ReactNode;
  Setup(props: SetupProps<G>): ReactNode;
  /** Fills the stage, a size container named `stage`, and never scrolls. */
  Board(props: MatchProps<G>): ReactNode;
  End(props: EndProps<G>): ReactNode;
  /** Where a match leads on to, shown right under the result. */
  Sequel?(props: EndProps<G>): ReactNode;
  /** Made of a `ReviewFrame`. */
  Review?(props: ReviewProps<G>): ReactNode;
  /** More pages, each at `#/GAME/NAME`, offered on the setup page under the text `pages.NAME`. Best made `lazy`. */
  readonly pages?: Readonly<Record<string, OwnPage<G>["show"]>>;
  /** Pictures for the rules page. */
  Legend?(): ReactNode;
}

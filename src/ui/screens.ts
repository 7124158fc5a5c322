import type { ReactNode } from "react";
import type { GameTypes } from "../kernel/game.ts";
import type { Table } from "./table.ts";

export interface SetupProps<G extends GameTypes> {
  /** Each is valid alone; together they may be refused, and the shell says why. */
  readonly options: G["options"];
  readonly names: readonly string[];
  change(changes: Partial<G["options"]>): void;
}

export interface TableProps<G extends GameTypes> {
  readonly table: Table<G>;
}

export interface EndProps<G extends GameTypes> extends TableProps<G> {
  /** Starts a new match with the same players and these options changed. */
  playAgain(changes: Partial<G["options"]>): void;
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
  Setup(props: SetupProps<G>): ReactNode;
  /** Fills the stage, a size container named `stage`, and never scrolls. */
  Board(props: TableProps<G>): ReactNode;
  End(props: EndProps<G>): ReactNode;
  /** Pictures for the rules page. */
  Legend?(): ReactNode;
}

// A game's world: the place, the music and the faces that surround its matches.

import type { ReactNode } from "react";
import type { GameTypes, Seat } from "../../kernel/game.ts";
import type { Player } from "../../kernel/player.ts";
import type { Mood } from "../characters/character.ts";
import type { Music } from "../sound/music.ts";

export interface PortraitProps {
  readonly players: readonly Player[];
  /** A seat that a bot plays. */
  readonly seat: Seat;
  readonly mood?: Mood;
}

/** The settings of the match that is open. In an online lobby, some of its seats are still free. */
export interface MatchSettings<G extends GameTypes = GameTypes> {
  readonly options: G["options"];
  readonly players: readonly Player[];
}

export interface World<G extends GameTypes = GameTypes> {
  /** All are dark, since a world's text is white. */
  readonly colours: {
    /** Behind the backdrop, and in the browser's own bars. */
    readonly background: string;
    /** Cards and dialogs. */
    readonly card: string;
    readonly button: string;
  };
  /** Fills the window, behind a match, its end screen, its replay and its review. */
  Backdrop(props: MatchSettings<G>): ReactNode;
  readonly music: Music;
  /** A bot's portrait, with the class `portrait`, for the setup page and the end screen. */
  Portrait?(props: PortraitProps): ReactNode;
}

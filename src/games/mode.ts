// A mode is one way to play a game, such as Practice or Duel. Each game lists its modes in its `modes.ts`.
import type { BotLevel } from "../kernel/bot.ts";
import type { GameTypes } from "../kernel/game.ts";
import type { RoundKind } from "../kernel/round.ts";

/**
 * Where a mode can be played.
 * - `alone`: by one person in a browser, with or without bots.
 * - `one-screen`: by several people who share a browser.
 * - `online`: by several people, through the server.
 * - `ranked`: by one person on the server, for its leaderboard.
 * - `race`: in an event, by one person, who plays all the seats that the rules need.
 * - `arena`: in an event, by two opponents.
 */
export type Venue = "alone" | "one-screen" | "online" | "ranked" | RoundKind;

/** Who plays a seat: a person, or a bot of this level. */
export type SeatKind = BotLevel | "person";

/** A ready-made match of a mode, which a card on the game's page starts. */
export interface Preset<G extends GameTypes = GameTypes> {
  /** The texts `presets.<id>.name` and `presets.<id>.about` name and explain the preset. */
  readonly id: string;
  /** These are added to the mode's options. */
  readonly options: Partial<G["options"]>;
  /** These replace the mode's seats. */
  readonly seats?: readonly SeatKind[];
}

export interface Mode<G extends GameTypes = GameTypes> {
  /** The texts `modes.<id>.name` and `modes.<id>.about` name and explain the mode. */
  readonly id: string;
  /** The options that choosing this mode sets. The player is free to change the others. */
  readonly options: Partial<G["options"]>;
  /** Who plays each seat, unless the player chooses otherwise. */
  readonly seats: readonly SeatKind[];
  readonly venues: readonly Venue[];
  /** The game's page has a card for each of these. Without the list, it has one for the mode itself. */
  readonly presets?: readonly Preset<G>[];
  /** The game's page that starts this mode and supplies its other options. The setup page does not offer such a mode. */
  readonly page?: string;
  /** Each seat's view has secrets, so the screen is covered between the turns of people who share it. */
  readonly hasSecrets?: boolean;
  /** A first match shows the texts `modes.<id>.tips` in place of the game's `tips`. */
  readonly hasOwnTips?: boolean;
  /** Whether a match is of this mode. By default, a match is of this mode if it has all the values of `options`. */
  matches?(options: Partial<G["options"]>, seats: number): boolean;
}

/** A game's modes, in the order shown. The first, with the rules' default options, is the game's original rules. */
export type Modes<G extends GameTypes = GameTypes> = readonly [Mode<G>, ...Mode<G>[]];

/**
 * Returns the mode of a match: the last in the list that matches, so a special case is listed after its general one.
 * Options stored before a game had several modes match none, and belong to the first.
 */
export function findMode(modes: Modes, options: GameTypes["options"], seats: number): Mode {
  const hasOptionsOf = (mode: Mode): boolean =>
    Object.entries(mode.options).every(([name, value]) => options[name] === value);
  return modes.findLast((mode) => mode.matches?.(options, seats) ?? hasOptionsOf(mode)) ?? modes[0];
}

import type { GameTypes, Seat } from "../game.ts";
import type { Chance } from "../random.ts";

export interface TestSetup {
  /** As they come from outside: the rules add the defaults. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly seats: number;
}

export interface ChangedSecret<G extends GameTypes> {
  readonly state: G["state"];
  /** Empty for what nobody knows, such as the order of a deck. */
  readonly knownTo: readonly Seat[];
}

/** What a game gives the contract test, as the default export of its `testing/fixtures.ts`. */
export interface Fixtures<G extends GameTypes = GameTypes> {
  /** Each is played at random, and by every level of bot. */
  readonly setups: readonly TestSetup[];
  /** By the id of each mode that has a page of its own, an example of the options that the page supplies. */
  readonly pageOptions?: Readonly<Record<string, TestSetup["options"]>>;
  /** A legal move, unstamped, for a seat that is waited for. Nothing lets the deadline run out. */
  legalMove(state: G["state"], seat: Seat, chance: Chance): G["move"] | undefined;
  /** A copy of the state with one secret changed. Nothing when it holds no secret just now. Left out by a game with none. */
  changeSecret?(state: G["state"], chance: Chance): ChangedSecret<G> | undefined;
}

// The types of what each game supplies so that the contract test (`catalog/contract.test.ts`) can play it at random.
import type { GameTypes, Seat } from "../game.ts";
import type { Chance } from "../random.ts";

export interface TestSetup {
  /** The options as a user would give them. The rules add the defaults. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly seats: number;
}

export interface ChangedSecret<G extends GameTypes> {
  readonly state: G["state"];
  /** The seats that may know the secret. Empty for what nobody knows, such as the order of a deck. */
  readonly knownTo: readonly Seat[];
}

/** What a game gives the contract test, as the default export of its `testing/fixtures.ts`. */
export interface Fixtures<G extends GameTypes = GameTypes> {
  /** The setups to test. Each is played at random, and by every level of bot. */
  readonly setups: readonly TestSetup[];
  /** By the id of each mode that has a page of its own, an example of the options that the page supplies. */
  readonly pageOptions?: Readonly<Record<string, TestSetup["options"]>>;
  /**
   * The random streams whose state a view shows, which lets any viewer predict their draws. Each key is a path in the
   * view, with `*` for a list's index, and its value is the reason. The contract test fails for any other stream.
   */
  readonly streamsInView?: Readonly<Record<string, string>>;
  /** Returns a random legal move, without its stamp, or undefined to let the deadline run out. */
  legalMove(state: G["state"], seat: Seat, chance: Chance): G["move"] | undefined;
  /** Returns a copy of the state with one secret changed, or undefined if it has none now. Omit it if it never has. */
  changeSecret?(state: G["state"], chance: Chance): ChangedSecret<G> | undefined;
}

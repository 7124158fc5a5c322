import type { Options } from "./options.ts";
import type { Move, Stamp } from "./schemas.ts";
import type { State, View, WordsEvent } from "./state.ts";

/** The types that Hidden Words plugs into the kernel's game contract. */
export interface Words {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly stamp: Stamp;
  readonly view: View;
  readonly event: WordsEvent;
}

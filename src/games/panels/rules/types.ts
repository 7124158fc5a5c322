import type { Batch, PanelsEvent } from "./batch.ts";
import type { Options } from "./options.ts";
import type { PanelsState } from "./state.ts";

/** The types that SameGame (whose id is `panels`) plugs into the kernel's game contract. */
export interface Panels {
  readonly options: Options;
  readonly state: PanelsState;
  readonly move: Batch;
  readonly stamp: undefined;
  readonly view: PanelsState;
  readonly event: PanelsEvent;
}

// `Guide`: what either rule set's screen tells the shared `BoardLayout` about the player's current decision.

import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import type { SunkenIsland } from "../rules/index.ts";

/** How the tiles that can be picked are highlighted: as places to move to, or to dry. */
export type Target = "move" | "dry";

/** The decision that the player at this screen has to make now. */
export interface Guide {
  /** The seat that must decide. Undefined while the screen is only waiting. */
  readonly seat: Seat | undefined;
  readonly prompt: string;
  /**
   * True if the prompt asks for one precise step, such as a discard or a tile for the chosen action. No hint may then
   * replace it.
   */
  readonly promptIsFixed: boolean;
  readonly refusal: Refusal | undefined;
  readonly target: Target;
  readonly targets: readonly Cell[];
  /** The tiles that the prompt speaks of. */
  readonly highlighted?: readonly Cell[];
  pick(cell: Cell): void;
}

/** Addresses advice to a seat: as "your turn" for the reader, and by name for anyone else. */
export function formatPrompt(
  { names, you, view }: MatchClient<SunkenIsland>,
  seat: Seat,
  advice: string,
  t: Translate,
): string {
  return seat === you && seat === view.active
    ? t("prompt.yours", { advice })
    : t("prompt.named", { name: names[seat], advice });
}

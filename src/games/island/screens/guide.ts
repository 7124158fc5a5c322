import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import type { SunkenIsland } from "../rules/index.ts";

/** What picking a tile does, as far as the board shows it. */
export type Target = "move" | "dry";

/** What a rule set asks of the person at this screen just now. */
export interface Guide {
  /** Whose decision it is. Nobody's while the screen only waits. */
  readonly seat: Seat | undefined;
  readonly prompt: string;
  /** The prompt asks for one precise step, such as a discard or a tile for the chosen action. No hint may replace it. */
  readonly promptIsFixed: boolean;
  readonly refusal: Refusal | undefined;
  readonly target: Target;
  readonly targets: readonly Cell[];
  /** The tiles that the prompt speaks of. */
  readonly lit?: readonly Cell[];
  pick(cell: Cell): void;
}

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

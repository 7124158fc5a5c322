// Puts a match's outcome into words, for the terminal.

import type { Outcome } from "../kernel/game.ts";
import { namePlayers } from "../kernel/language.ts";
import type { Player } from "../kernel/player.ts";
import { type Translate, uncheckedKey } from "../kernel/translate.ts";

export function formatOutcome(outcome: Outcome | undefined, players: readonly Player[], t: Translate): string {
  if (!outcome) return "The match is not finished.";
  const names = namePlayers(players, t);
  const winners = outcome.winners.map((seat) => names[seat]).join(", ");
  const result = outcome.draw ? "A draw." : winners ? `Won by ${winners}.` : "No winner.";
  const last = outcome.gaveUp?.at(-1);
  if (outcome.reason === "forfeited" && last !== undefined && players[last]?.program)
    return `${result} ${names[last]} forfeited.`;
  return outcome.reason ? `${result} ${t(uncheckedKey(`reason.${outcome.reason}`))}` : result;
}

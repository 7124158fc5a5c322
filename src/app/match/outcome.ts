// Interprets a match's outcome for the reader: whether they won or lost, and the headline that says so.

import type { Outcome, Seat } from "../../kernel/game.ts";
import type { Translate } from "../../kernel/translate.ts";

/** "even" is a draw or a match with no winner. "watched" is for someone who played no seat. */
export type PersonalResult = "won" | "lost" | "even" | "watched";

/** The result for the person who played the `own` seats. */
export function personalResultOf(
  { winners, draw, placings }: Outcome,
  own: readonly Seat[],
  seats: number,
): PersonalResult {
  if (own.length === 0) return "watched";
  if (winners.length > 0) return winners.some((seat) => own.includes(seat)) ? "won" : "lost";
  const isTied = placings ? own.some((seat) => placings[seat] === 1) : draw || seats === 1;
  return isTied ? "even" : "lost";
}

interface OutcomeContext {
  readonly names: readonly string[];
  readonly you: Seat | undefined;
  readonly cooperative?: boolean;
}

export function formatOutcome(
  { winners, draw }: Outcome,
  { names, you, cooperative }: OutcomeContext,
  t: Translate,
): string {
  if (draw) return t("end.draw");
  if (cooperative) return winners.length > 0 ? t("end.teamWins") : t("end.teamLoses");
  if (winners.length === 0) return t(names.length > 1 ? "end.noWinner" : "end.over");
  if (winners.length === 1 && winners[0] === you) return t("end.youWin");
  return t("end.wins", { count: winners.length, name: winners.map((seat) => names[seat]).join(", ") });
}

import type { Outcome, Seat } from "../../kernel/game.ts";
import type { Translate } from "../../kernel/translate.ts";

export type PersonalResult = "won" | "lost" | "even" | "watched";

/** How a match went for those who played `own` seats. Someone who played none only watched it. */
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

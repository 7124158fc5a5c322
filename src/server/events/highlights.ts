// Finds who did best at some of a game's stats, among a round's matches.

import type { HighlightStat } from "../../games/event-rules.ts";
import type { Seat, Stats } from "../../kernel/game.ts";
import type { Highlight } from "../../kernel/round.ts";

export interface PlayedMatch {
  readonly stats: Stats;
  readonly winners: readonly Seat[];
  /** The number of the entrant in each seat. A bot, and a player who was removed, have none. */
  readonly numbers: readonly (number | undefined)[];
}

/** Someone who played several seats has their sum. A best value of 0 is no highlight. */
export function bestOfStats(highlightStats: readonly HighlightStat[], matches: readonly PlayedMatch[]): Highlight[] {
  return highlightStats.map(({ stat, winnersOnly, lowerIsBetter }) => {
    const values = matches.flatMap(({ stats, winners, numbers }) =>
      [...new Set(numbers)].flatMap((number) => {
        const sum = (stats[stat] ?? []).reduce(
          (total, value, seat) => total + (numbers[seat] === number ? value : 0),
          0,
        );
        const counts = number !== undefined && sum > 0 && (!winnersOnly || winners.includes(numbers.indexOf(number)));
        return counts ? { number, value: Math.round(sum) } : [];
      }),
    );
    const best = (lowerIsBetter ? Math.min : Math.max)(...values.map(({ value }) => value));
    const by = [...new Set(values.flatMap(({ number, value }) => (value === best ? number : [])))];
    return { label: `event.best.${stat}`, items: by.length > 0 ? [{ value: best, by }] : [] };
  });
}

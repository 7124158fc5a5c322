// Mark Glickman's Glicko-2 rating system: http://www.glicko.net/glicko/glicko2.pdf

import rate from "glicko2-lite";
import { DAY_MS } from "../../kernel/calendar.ts";

export interface Rating {
  readonly rating: number;
  /** The uncertainty of the rating. */
  readonly deviation: number;
  readonly volatility: number;
}

export const FIRST_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** The paper's factor between ratings and its own scale. */
const SCALE = 173.7178;
/** The paper's τ, which limits how fast the volatility changes. */
const TAU = 0.5;
/** Each match is rated at once, as a period of its own. Time without a match counts as one period a week. */
const IDLE_PERIOD_MS = 7 * DAY_MS;
const PROVISIONAL_DEVIATION = 110;
const POINTS = { won: 1, drawn: 0.5, lost: 0 } as const;

/** Returns a rating after one period with these results. */
export function ratingAfter(
  own: Rating,
  results: readonly { readonly opponent: Rating; readonly result: keyof typeof POINTS }[],
): Rating {
  const { rating, rd, vol } = rate(
    own.rating,
    own.deviation,
    own.volatility,
    results.map(({ opponent, result }) => [opponent.rating, opponent.deviation, POINTS[result]]),
    { tau: TAU },
  );
  return { rating, deviation: rd, volatility: vol };
}

/** Returns a rating after this long without a match, which makes it less certain. */
export function ratingAfterIdle({ rating, deviation, volatility }: Rating, idleMs: number): Rating {
  const growth = (Math.max(0, idleMs) / IDLE_PERIOD_MS) * (volatility * SCALE) ** 2;
  return { rating, volatility, deviation: Math.min(FIRST_RATING.deviation, Math.sqrt(deviation ** 2 + growth)) };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_DEVIATION;
}

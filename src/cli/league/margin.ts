// Means, and their margins of error at 95%.

export interface Estimate {
  readonly mean: number;
  /** Undefined when there are too few values to tell. */
  readonly margin: number | undefined;
}

const Z = 1.96;
/** Student's t for 2 to 10 values. */
const T_TABLE = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function estimateMean(values: readonly number[]): Estimate {
  const [mean, freedom] = [meanOf(values), values.length - 1];
  if (freedom === 0) return { mean, margin: undefined };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / freedom;
  // Past the table, this formula is within 1% of t.
  const t = T_TABLE[freedom - 1] ?? Z + 2.6 / freedom;
  return { mean, margin: t * Math.sqrt(variance / values.length) };
}

/** Takes values from 0 to 1. The margin is Agresti and Coull's, which is not zero for a bot that won every match. */
export function estimatePercentage(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const count = values.length + Z ** 2;
  const share = (mean * values.length + Z ** 2 / 2) / count;
  return { mean: 100 * mean, margin: 100 * Z * Math.sqrt((share * (1 - share)) / count) };
}

// Helpers with which the benchmarks compute percentiles, and round and print their measurements.

export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function printTimes(what, times) {
  console.log(
    `${what}: median ${round(percentile(times, 0.5))} ms, slowest ${round(Math.max(...times))} ms (${times.length} runs)`,
  );
}

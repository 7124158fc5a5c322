// The Prometheus metrics that the server shows at `/metrics`.

import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  readonly registry: Registry;
  readonly matches: Counter<"game">;
  readonly entries: Counter;
  readonly refusals: Counter<"code">;
  readonly commitSeconds: Histogram;
}

export function createMetrics(load: () => { readonly rooms: number; readonly connections: number }): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `quadrille_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  for (const [name, help] of [
    ["rooms", "Matches in memory"],
    ["connections", "Players and spectators connected"],
  ] as const) {
    const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(load()[name]) });
  }
  return {
    registry,
    matches: new Counter({ ...named("matches_total", "Matches asked for"), labelNames: ["game"] }),
    entries: new Counter(named("moves_total", "Entries committed to a record")),
    refusals: new Counter({
      ...named("refusals_total", "Requests refused, and connections closed at a limit"),
      labelNames: ["code"],
    }),
    commitSeconds: new Histogram({
      ...named("commit_seconds", "How long a commit took"),
      buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2],
    }),
  };
}

// What Sunken Island's two rule sets, Keys and Cards, have in common: part of the position, and part of `Rules`.

import type { GameTypes, Outcome, Rules, Stats } from "../../../kernel/game.ts";
import { seatsUpTo } from "../../../kernel/game.ts";
import type { IslandEvent } from "./events.ts";
import type { Ending } from "./flooding.ts";
import { type Island, MAX_EXPLORERS } from "./island.ts";
import { type Options, optionsSchema } from "./options.ts";

/** The fields that a position has under either rule set. None of them is secret. */
export interface CommonPosition {
  readonly options: Options;
  readonly island: Island;
  /** The turn number, from 1. Each explorer's turn counts as one. */
  readonly turn: number;
  readonly active: number;
  readonly actionsLeft: number;
  readonly ending?: Ending;
}

/** Each seat's stats, by name. */
type SeatStats = readonly Readonly<Record<string, number>>[];

export interface RuleSet extends GameTypes {
  readonly options: Options;
  readonly stamp: undefined;
  readonly event: IslandEvent;
}

interface CommonState {
  readonly position: CommonPosition;
  readonly figures: SeatStats;
}

export function incrementStat<Own extends SeatStats[number]>(
  figures: readonly Own[],
  seat: number,
  name: keyof Own & string,
): Own[] {
  return figures.map((own, other) => (other === seat ? { ...own, [name]: (own[name] ?? 0) + 1 } : own));
}

/** The members of `Rules` that are the same for both rule sets. */
export const COMMON_RULES = {
  version: 1,
  options: optionsSchema,
  cooperative: true,
  undoable: true,
  seats: (): ReturnType<Rules["seats"]> => ({ min: 2, max: MAX_EXPLORERS }),
  view: <State extends CommonState>({ position }: State): State["position"] => position,
  outcome: ({ position: { ending, island } }: CommonState): Outcome | undefined =>
    ending && { winners: ending.reason === "escaped" ? seatsUpTo(island.pawns.length) : [], reason: ending.reason },
  stats: ({ figures, position }: CommonState): Stats => ({
    turns: figures.map(() => position.turn),
    ...Object.fromEntries(Object.keys(figures[0] ?? {}).map((name) => [name, figures.map((own) => own[name] ?? 0)])),
  }),
};

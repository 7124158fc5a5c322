import type { GameTypes, Outcome, Rules, Stats } from "../../../kernel/game.ts";
import { seatsUpTo } from "../../../kernel/game.ts";
import type { IslandEvent } from "./events.ts";
import type { Ending } from "./flooding.ts";
import { type Island, MAX_EXPLORERS } from "./island.ts";
import { type Options, optionsSchema } from "./options.ts";

/** What a position holds under any rule set. The team knows all of it. */
export interface Standing {
  readonly options: Options;
  readonly island: Island;
  /** Counts every explorer's turns, from 1. */
  readonly turn: number;
  readonly active: number;
  readonly actionsLeft: number;
  readonly ending?: Ending;
}

/** Each seat's figures, by name. */
type Figures = readonly Readonly<Record<string, number>>[];

export interface RuleSet extends GameTypes {
  readonly options: Options;
  readonly stamp: undefined;
  readonly event: IslandEvent;
}

interface Played {
  readonly position: Standing;
  readonly figures: Figures;
}

export function counted<Own extends Figures[number]>(
  figures: readonly Own[],
  seat: number,
  name: keyof Own & string,
): Own[] {
  return figures.map((own, other) => (other === seat ? { ...own, [name]: (own[name] ?? 0) + 1 } : own));
}

/** The part of the game's contract that no rule set changes. */
export const COMMON_RULES = {
  version: 1,
  options: optionsSchema,
  cooperative: true,
  undoable: true,
  seats: (): ReturnType<Rules["seats"]> => ({ min: 2, max: MAX_EXPLORERS }),
  view: <State extends Played>({ position }: State): State["position"] => position,
  outcome: ({ position: { ending, island } }: Played): Outcome | undefined =>
    ending && { winners: ending.reason === "escaped" ? seatsUpTo(island.pawns.length) : [], reason: ending.reason },
  stats: ({ figures, position }: Played): Stats => ({
    turns: figures.map(() => position.turn),
    ...Object.fromEntries(Object.keys(figures[0] ?? {}).map((name) => [name, figures.map((own) => own[name] ?? 0)])),
  }),
};

// The state of a match under Sunken Island's Keys rules, and how a match is set up.

import type { Seat } from "../../../../kernel/game.ts";
import { allCells } from "../../../../kernel/grid.ts";
import { Chance, type Seed, type Stream, streamOf } from "../../../../kernel/random.ts";
import { must } from "../../../../kernel/result.ts";
import { ACTIONS_PER_TURN, ELEMENTS, type Element, SIDE, type Tile } from "../island.ts";
import type { Options } from "../options.ts";
import { LANDMARKS } from "../places.ts";
import type { CommonPosition } from "../rule-set.ts";

/** How many keys of each element an explorer holds. */
export type Hand = Readonly<Record<Element, number>>;

export type StatName = "steps" | "dried" | "searches" | "keysFound" | "keysGiven" | "artefacts";

/** Everything that the team knows: the whole state except future random draws. */
export interface Position extends CommonPosition {
  readonly hands: readonly Hand[];
}

export interface KeysState {
  readonly position: Position;
  /** Each seat's stats. The field keeps this name because the package's types have released it. */
  readonly figures: readonly Readonly<Record<StatName, number>>[];
  /** The random stream that picks the tiles to flood, as `searches` decides what a search finds. */
  readonly floods: Stream;
  readonly searches: Stream;
}

/** The explorers' starting cells. Opposite corners come first, so that two explorers share the island evenly. */
const CORNERS = [0, SIDE * SIDE - 1, SIDE - 1, SIDE * (SIDE - 1)];

function layTiles(chance: Chance): Tile[] {
  const cells = allCells(SIDE);
  const innerCells = cells.filter((cell) => !CORNERS.includes(cell));
  const [heliport, ...artefactCells] = chance.sample(innerCells, 1 + ELEMENTS.length);
  const landmarks = chance.shuffle(LANDMARKS);
  return cells.map((cell) => {
    const artefact = ELEMENTS[artefactCells.indexOf(cell)];
    return {
      place: cell === heliport ? "heliport" : must(landmarks.pop()),
      level: "dry",
      ...(artefact && { artefact }),
    };
  });
}

export function start(options: Options, seats: number, seed: Seed): KeysState {
  const pawns = CORNERS.slice(0, seats);
  return {
    position: {
      options,
      island: { tiles: layTiles(new Chance(streamOf(seed, "island"))), pawns, taken: [] },
      hands: pawns.map(() => ({ air: 0, water: 0, earth: 0, fire: 0 })),
      turn: 1,
      active: 0,
      actionsLeft: ACTIONS_PER_TURN,
    },
    figures: pawns.map(() => ({ steps: 0, dried: 0, searches: 0, keysFound: 0, keysGiven: 0, artefacts: 0 })),
    floods: streamOf(seed, "floods"),
    searches: streamOf(seed, "searches"),
  };
}

export function handOf({ hands }: Position, seat: Seat): Hand {
  return must(hands[seat]);
}

export function withKeys(position: Position, seat: Seat, element: Element, more: number): Position {
  const hand = handOf(position, seat);
  return { ...position, hands: position.hands.with(seat, { ...hand, [element]: hand[element] + more }) };
}

// The state of a Chain Shot match, and its one move: removing a group of tiles.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import {
  countColours,
  endPoints,
  groupAt,
  isStuck,
  type Position,
  pointsFor,
  type Spot,
  tileAt,
  without,
} from "./position.ts";

/** The state, which is also the view, since nothing in it is secret. */
export interface ChainShotState {
  /** The size of the starting board. */
  readonly width: number;
  readonly height: number;
  /** The colours on the starting board. */
  readonly palette: readonly number[];
  readonly position: Position;
  readonly moves: readonly Spot[];
  /** Once the match is over, the score includes the final bonus or penalty. */
  readonly score: number;
  readonly biggest: number;
  readonly over: boolean;
}

export type ChainShotEvent =
  | { readonly type: "removed"; readonly turn: number; readonly colour: number; readonly group: readonly Spot[] }
  | { readonly type: "ended"; readonly left: number; readonly points: number };

export interface MoveResult {
  readonly state: ChainShotState;
  readonly events: readonly ChainShotEvent[];
}

function endIfStuck(state: ChainShotState, events: readonly ChainShotEvent[]): MoveResult {
  const { position, score } = state;
  if (!isStuck(position)) return { state, events };
  const points = endPoints(countColours(position));
  return {
    state: { ...state, score: score + points, over: true },
    events: [...events, { type: "ended", left: position.flat().length, points }],
  };
}

export function startState(position: Position): ChainShotState {
  const palette = countColours(position).flatMap((count, colour) => (count > 0 ? [colour] : []));
  const height = Math.max(0, ...position.map(({ length }) => length));
  const state = { width: position.length, height, palette, position, moves: [], score: 0, biggest: 0, over: false };
  return endIfStuck(state, []).state;
}

export function remove(state: ChainShotState, spot: Spot): Result<MoveResult, Refusal> {
  const tile = tileAt(state.position, spot);
  if (!tile) return fail({ code: "no-tile" });
  const group = groupAt(state.position, spot);
  if (group.length < 2) return fail({ code: "lone-tile" });
  const next = {
    ...state,
    position: without(state.position, group),
    moves: [...state.moves, spot],
    score: state.score + pointsFor(group.length),
    biggest: Math.max(state.biggest, group.length),
  };
  return ok(endIfStuck(next, [{ type: "removed", turn: next.moves.length, colour: tile.colour, group }]));
}

/** Returns the state before each of these moves, and after the last. The moves must be legal. */
export function statesAlong(start: ChainShotState, moves: readonly Spot[]): ChainShotState[] {
  let state = start;
  const later = moves.map((move) => {
    const played = remove(state, move);
    if (!played.ok) throw new Error(`Move ${state.moves.length + 1} of a line is illegal: ${played.error.code}`);
    state = played.value.state;
    return state;
  });
  return [start, ...later];
}

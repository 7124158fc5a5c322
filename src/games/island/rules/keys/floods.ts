// The floods that end a turn under the Keys rules, and the ways in which they can end the match.

import { allCells, type Cell } from "../../../../kernel/grid.ts";
import type { Chance } from "../../../../kernel/random.ts";
import type { FloodEvent, SweptExplorer } from "../events.ts";
import { type Ending, endingAt, flood, lossAt } from "../flooding.ts";
import {
  ACTIONS_PER_TURN,
  heliportOf,
  type Island,
  isReadyToLeave,
  SIDE,
  stepsFrom,
  tileAt,
  tileRefAt,
  withPawn,
} from "../island.ts";
import type { Position } from "./state.ts";

export function escapeFrom(island: Island): Ending | undefined {
  return isReadyToLeave(island) ? endingAt(island, heliportOf(island), "escaped") : undefined;
}

function endingAfterFlood(island: Island, cell: Cell, strict: boolean): Ending | undefined {
  const ending = lossAt(island, cell) ?? escapeFrom(island);
  if (ending) return ending;
  if (strict && cell === heliportOf(island)) return endingAt(island, cell, "heliport-flooded");
  if (tileAt(island, cell).level === "sunk" && island.pawns.includes(cell)) return endingAt(island, cell, "drowned");
  const trapped = island.pawns.find((pawn) => stepsFrom(island, pawn).length === 0);
  return trapped === undefined ? undefined : endingAt(island, trapped, "walled-in");
}

/** Floods one tile. If the tile sinks, its explorers are swept onto adjacent tiles, and the match may end. */
export function floodTile(before: Position, cell: Cell, chance: Chance): { position: Position; event: FloodEvent } {
  const flooded = flood(before.island, cell);
  const sank = tileAt(flooded, cell).level === "sunk";
  const targets = sank ? stepsFrom(flooded, cell) : [];
  const swept = flooded.pawns.flatMap((pawn, seat): SweptExplorer[] =>
    pawn === cell && targets.length > 0 ? [{ seat, ...tileRefAt(flooded, chance.pick(targets)) }] : [],
  );
  const island = swept.reduce((next, { seat, cell: target }) => withPawn(next, seat, target), flooded);
  return {
    position: { ...before, island, ending: endingAfterFlood(island, cell, before.options.strict) },
    event: { type: sank ? "sank" : "flooded", ...tileRefAt(island, cell), swept, reveals: true },
  };
}

/** Floods tiles one by one, stopping if the match ends. Otherwise the turn passes to the next explorer. */
export function endTurn(before: Position, chance: Chance): { position: Position; events: FloodEvent[] } {
  const afloat = allCells(SIDE).filter((cell) => tileAt(before.island, cell).level !== "sunk");
  const events: FloodEvent[] = [];
  let position = before;
  for (const cell of chance.sample(afloat, before.options.floods)) {
    const step = floodTile(position, cell, chance);
    events.push(step.event);
    position = step.position;
    if (position.ending) return { position, events };
  }
  const active = (before.active + 1) % before.hands.length;
  return { position: { ...position, turn: before.turn + 1, active, actionsLeft: ACTIONS_PER_TURN }, events };
}

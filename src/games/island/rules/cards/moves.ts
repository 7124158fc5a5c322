// The moves of the Cards rules: their schema, the checks that refuse an illegal one, and the list of legal ones.

import * as v from "valibot";
import type { Refusal, Seat } from "../../../../kernel/game.ts";
import { wholeNumber } from "../../../../kernel/schema.ts";
import {
  artefactAt,
  dryableFrom,
  ELEMENTS,
  type Island,
  isReadyToLeave,
  MAX_EXPLORERS,
  pawnOf,
  refuseDrying,
  refuseStep,
} from "../island.ts";
import { COMMON_MOVES, cellSchema as cell, seatSchema } from "../moves.ts";
import { CARDS_PER_ARTEFACT, HELD_CARDS } from "./decks.ts";
import { directionsOf, flightsFrom, leadsFrom, movesFrom, swimTargetsFrom } from "./roles.ts";
import { handOf, type Position, pendingDecision, roleOf } from "./state.ts";

const window = wholeNumber(0, 1_000_000);

export const moveSchema = v.variant("type", [
  ...COMMON_MOVES,
  v.object({ type: v.literal("fly"), cell }),
  v.object({ type: v.literal("lead"), who: seatSchema, cell }),
  v.object({ type: v.literal("swim"), cell }),
  v.object({ type: v.literal("discard"), card: v.picklist(HELD_CARDS) }),
  // A window is the pause before a draw, in which special cards may be played. A special card that names a window is
  // refused once that window has closed.
  v.object({ type: v.literal("sandbags"), cell, window: v.optional(window) }),
  v.object({
    type: v.literal("helicopter"),
    seats: v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(MAX_EXPLORERS)),
    cell,
    window: v.optional(window),
  }),
  // Plays the Helicopter card that flies the team off the island, and wins.
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("pass"), window }),
]);

export type Move = Readonly<v.InferOutput<typeof moveSchema>>;
/** A move that costs one of the turn's actions. */
export type Action = Extract<Move, { type: "move" | "fly" | "lead" | "dry" | "give" | "take" }>;
type SpecialMove = Extract<Move, { type: "sandbags" | "helicopter" | "leave" }>;

function refuseAction(position: Position, action: Action): Refusal | undefined {
  const { island, active, actionsLeft, spareDrying } = position;
  const role = roleOf(position, active);
  const here = pawnOf(island, active);
  if (actionsLeft === 0 && !(spareDrying && action.type === "dry")) return { code: "no-action-left" };
  switch (action.type) {
    case "move":
      return refuseStep(island, movesFrom(island, role, here), action.cell);
    case "fly":
      if (role !== "pilot") return { code: "not-your-power" };
      return position.flown ? { code: "already-flown" } : refuseStep(island, flightsFrom(island, here), action.cell);
    case "lead": {
      if (role !== "navigator") return { code: "not-your-power" };
      const from = island.pawns[action.who];
      if (from === undefined || action.who === active) return { code: "lead-another" };
      return leadsFrom(island, roleOf(position, action.who), from).includes(action.cell)
        ? undefined
        : { code: "too-far-to-lead" };
    }
    case "dry":
      return refuseDrying(island, dryableFrom(island, here, directionsOf(role)), action.cell);
    case "give": {
      const there = island.pawns[action.to];
      if (action.to === active || there === undefined || (there !== here && role !== "messenger"))
        return { code: "nobody-here" };
      return handOf(position, active).includes(action.element) ? undefined : { code: "no-such-card" };
    }
    case "take": {
      const artefact = artefactAt(island, here);
      if (!artefact) return { code: "no-artefact-here" };
      const count = CARDS_PER_ARTEFACT - handOf(position, active).filter((card) => card === artefact).length;
      return count > 0 ? { code: "cards-missing", count } : undefined;
    }
  }
}

function refuseSpecial(position: Position, seat: Seat, move: SpecialMove): Refusal | undefined {
  const { island } = position;
  if (!handOf(position, seat).includes(move.type === "sandbags" ? "sandbags" : "helicopter"))
    return { code: "no-such-card" };
  if (move.type === "leave") return isReadyToLeave(island) ? undefined : { code: "not-ready-to-leave" };
  if (move.window !== undefined && move.window !== position.draws) return { code: "window-closed" };
  if (move.type === "sandbags")
    return refuseDrying(island, island.tiles[move.cell]?.level === "flooded" ? [move.cell] : [], move.cell);
  const [from, ...others] = new Set(move.seats.map((passenger) => island.pawns[passenger]));
  if (from === undefined || others.length > 0) return { code: "passengers-apart" };
  return from === move.cell ? { code: "already-there" } : refuseStep(island, flightsFrom(island, from), move.cell);
}

export function refuseMove(position: Position, seat: Seat, move: Move): Refusal | undefined {
  const pending = pendingDecision(position);
  const isPending = (what: typeof pending.for): boolean => pending.for === what && pending.seats.includes(seat);
  if (move.type === "swim") {
    if (!isPending("swim")) return { code: "not-swimming" };
    const targets = swimTargetsFrom(position.island, roleOf(position, seat), pawnOf(position.island, seat));
    return targets.includes(move.cell) ? undefined : { code: "too-far-to-swim" };
  }
  if (pending.for === "swim") return { code: "swim-first" };
  switch (move.type) {
    case "sandbags":
    case "helicopter":
    case "leave":
      return refuseSpecial(position, seat, move);
    case "discard":
      if (!isPending("discard")) return { code: "hand-not-full" };
      return handOf(position, seat).includes(move.card) ? undefined : { code: "no-such-card" };
    case "pass":
      return isPending("window") && move.window === position.draws ? undefined : { code: "window-closed" };
    default:
      if (!isPending("action")) return { code: pending.for === "discard" ? "discard-first" : "not-your-turn" };
      return move.type === "end" ? undefined : refuseAction(position, move);
  }
}

/** Every set of explorers that one Helicopter could carry: any of those who share a tile. */
function passengerGroups({ pawns }: Island): Seat[][] {
  const groups: Seat[][] = [];
  for (const [seat, cell] of pawns.entries()) {
    const joinable = groups.filter((group) => group.every((other) => pawns[other] === cell));
    groups.push([seat], ...joinable.map((group) => [...group, seat]));
  }
  return groups;
}

/** Every move that a seat may play now. */
export function legalMoves(position: Position, seat: Seat): Move[] {
  const { island, draws } = position;
  const seats = [...island.pawns.keys()];
  const tiles = flightsFrom(island, -1);
  const groups = passengerGroups(island);
  const candidates: Move[] = [
    { type: "leave" },
    { type: "take" },
    ...seats.flatMap((to) => ELEMENTS.map((element) => ({ type: "give", to, element }) as const)),
    ...HELD_CARDS.map((card) => ({ type: "discard", card }) as const),
    ...(["move", "dry", "fly", "swim", "sandbags"] as const).flatMap((type) => tiles.map((cell) => ({ type, cell }))),
    ...(roleOf(position, seat) === "navigator" ? seats : []).flatMap((who) =>
      tiles.map((cell) => ({ type: "lead", who, cell }) as const),
    ),
    ...(handOf(position, seat).includes("helicopter") ? groups : []).flatMap((group) =>
      tiles.map((cell) => ({ type: "helicopter" as const, seats: group, cell })),
    ),
    { type: "pass", window: draws },
    { type: "end" },
  ];
  return candidates.filter((move) => !refuseMove(position, seat, move));
}

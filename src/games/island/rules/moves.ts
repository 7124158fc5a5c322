// Schemas for the moves that both of Sunken Island's rule sets share, and for the intent that any move may carry.

import * as v from "valibot";
import { wholeNumber } from "../../../kernel/schema.ts";
import { ELEMENTS, MAX_EXPLORERS, SIDE } from "./island.ts";

export const cellSchema = wholeNumber(0, SIDE * SIDE - 1);
export const seatSchema = wholeNumber(0, MAX_EXPLORERS - 1);

/** The moves of both rule sets. */
export const COMMON_MOVES = [
  v.object({ type: v.literal("move"), cell: cellSchema }),
  v.object({ type: v.literal("dry"), cell: cellSchema }),
  v.object({ type: v.literal("give"), to: seatSchema, element: v.picklist(ELEMENTS) }),
  v.object({ type: v.literal("take") }),
  v.object({ type: v.literal("end") }),
] as const;

const AIMS = [
  "rescue",
  "shore-up",
  "search",
  "fetch",
  "hand-over",
  "meet",
  "gather",
  "wait",
  "ask-sandbags",
  "ask-helicopter",
  "ask-leave",
] as const;

/**
 * What an explorer is trying to do. It is sent with a move, so that it reaches online players and replays too. `cell`
 * is the tile concerned, and `to` the team-mate. An aim that starts with `ask-` asks `to` to play a card.
 */
export const intentSchema = v.object({
  aim: v.picklist(AIMS),
  cell: v.optional(cellSchema),
  to: v.optional(seatSchema),
  /** The passengers of a requested Helicopter. */
  seats: v.optional(v.pipe(v.array(seatSchema), v.maxLength(MAX_EXPLORERS))),
  element: v.optional(v.picklist(ELEMENTS)),
});

export type Intent = Readonly<v.InferOutput<typeof intentSchema>>;

// The schemas of what the routes of events answer.

import * as v from "valibot";
import { headerSchema } from "../kernel/record.ts";
import { type Highlight, type RaceSummary, ROUND_KINDS } from "../kernel/round.ts";
import { TEAMS } from "./event-names.ts";
import { described, listOf } from "./responses.ts";

const status = v.picklist(["lobby", "playing", "between", "over"]);
const team = v.picklist(TEAMS);

/** One of an event's players. */
const entrant = {
  number: described(v.number(), "Counts the event's players from 1, in the order in which they joined"),
  name: v.string(),
  team: v.optional(team),
};

const standingSchema = v.object({ ...entrant, rank: v.number(), points: v.number() });

const roundResult = {
  rank: v.number(),
  points: described(v.number(), "What the round gives. In a race, it is 0 until the round has ended"),
  score: v.optional(described(v.number(), "In a race, the game's own score, once the player has moved")),
  cost: v.optional(described(v.number(), "In a race, what breaks a tie. Lower is better")),
};

const highlightSchema: v.GenericSchema<unknown, Highlight> = v.object({
  label: v.string(),
  items: listOf(v.object({ value: v.union([v.string(), v.number()]), by: listOf(v.number()) })),
});

const summarySchema: v.GenericSchema<unknown, RaceSummary> = v.object({
  deal: v.optional(v.unknown()),
  lines: listOf(v.object({ key: v.string(), params: v.record(v.string(), v.number()) })),
});

/** What every screen of an event is told. */
const overviewSchema = v.object({
  title: v.string(),
  code: v.string(),
  status,
  round: described(v.number(), "The round under way or last played, from 1. It is 0 in the lobby"),
  rounds: listOf(
    v.object({
      kind: v.picklist(ROUND_KINDS),
      game: v.string(),
      options: headerSchema.entries.options,
      minutes: v.number(),
    }),
  ),
  clock: v.optional(v.object({ msLeft: v.number(), msInAll: v.number(), paused: v.boolean() })),
  playerCount: v.number(),
  locked: v.boolean(),
  serverNames: v.boolean(),
  teams: described(listOf(v.object({ team, rank: v.number(), points: v.number() })), "Points are its players' mean"),
});

export const eventSchema = v.object({
  ...overviewSchema.entries,
  standings: listOf(standingSchema),
  ranking: described(listOf(v.object({ ...entrant, ...roundResult })), "Of the round under way or last played"),
  playing: described(v.number(), "How many players are present, with a match under way"),
  summary: v.optional(summarySchema),
  highlights: v.optional(described(listOf(highlightSchema), "They come a moment after the round has ended")),
});

export const myPlaceSchema = v.object({
  match: described(v.nullable(v.string()), "The caller's match under way"),
  version: described(v.string(), "Send it back as `after` to wait for the next change"),
  event: overviewSchema,
  isHost: v.boolean(),
  removed: v.boolean(),
  standing: v.optional(standingSchema),
  roundResult: v.optional(v.object(roundResult)),
  lastMatch: v.optional(
    described(
      v.object({ id: v.string(), result: v.picklist(["won", "lost", "drawn", "none"]) }),
      "The caller's last finished match of this round",
    ),
  ),
});

export const eventResultsSchema = listOf(
  v.object({
    ...standingSchema.entries,
    present: described(v.boolean(), "The player has had the event open lately"),
    rounds: listOf(
      v.nullable(
        v.object({
          ...roundResult,
          matches: described(listOf(v.string()), "The ids of the player's matches whose records can be read"),
        }),
      ),
    ),
  }),
);

export const myEventSchema = v.object({
  id: v.string(),
  title: v.string(),
  status,
  isHost: v.boolean(),
  touched: described(v.number(), "Its last change, in milliseconds since 1970"),
});

export type EventStatus = v.InferOutput<typeof status>;
export type EventOverview = v.InferOutput<typeof overviewSchema>;
export type Round = EventOverview["rounds"][number];
export type PublicEvent = v.InferOutput<typeof eventSchema>;
export type Standing = v.InferOutput<typeof standingSchema>;
export type RoundResult = NonNullable<MyPlace["roundResult"]>;
export type MyPlace = v.InferOutput<typeof myPlaceSchema>;
export type PlayerResults = v.InferOutput<typeof eventResultsSchema>[number];
export type MyEvent = v.InferOutput<typeof myEventSchema>;

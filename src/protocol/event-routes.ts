// The routes of events, with the schemas of their requests. They are part of the list in `routes.ts`.

import * as v from "valibot";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { ROUND_KINDS } from "../kernel/round.ts";
import { wholeNumber } from "../kernel/schema.ts";
import { TEAMS } from "./event-names.ts";
import { eventResultsSchema, eventSchema, myEventSchema, myPlaceSchema } from "./event-responses.ts";
import { EVENT_TITLE_LENGTH, MAX_EVENT_FILE_BYTES, MAX_EVENT_ROUNDS, ROUND_MINUTES } from "./limits.ts";
import { lineSchema, nameSchema } from "./messages.ts";
import { gameAndOptions, tokenSchema } from "./requests.ts";
import { emptySchema, listOf } from "./responses.ts";

const { token } = tokenSchema.entries;
const params = v.object({ id: v.string() });
const minutes = v.pipe(v.number(), v.minValue(ROUND_MINUTES.min), v.maxValue(ROUND_MINUTES.max));
const language = v.picklist(LANGUAGES);
const number = wholeNumber(1, 2 ** 31 - 1);
const createdSchema = v.object({ id: v.string(), code: v.string() });

const newEventSchema = v.object({
  token,
  title: lineSchema(EVENT_TITLE_LENGTH),
  rounds: v.pipe(
    v.array(v.object({ kind: v.picklist(ROUND_KINDS), ...gameAndOptions, minutes })),
    v.minLength(1),
    v.maxLength(MAX_EVENT_ROUNDS),
  ),
  /** The language of the names that the server chooses, and of the results. */
  language: v.optional(language, "en"),
  serverNames: v.optional(v.boolean(), false),
  /** How many teams there are, if any. */
  teams: v.optional(wholeNumber(2, TEAMS.length)),
  /** Whether the two players of an arena's match can write to each other. */
  chat: v.optional(v.boolean(), false),
  /** The text of each file that the rounds' options name, such as a list of one word a line. */
  files: v.optional(v.record(v.string(), v.string()), {}),
});

export type NewEvent = v.InferOutput<typeof newEventSchema>;

/** With `round`, a host's command does nothing unless the event is at that round, so a late or second press cannot end the next one. */
const hostCommand = { token, round: v.optional(wholeNumber(0, MAX_EVENT_ROUNDS)) };

export const EVENT_ROUTES = {
  "POST /api/events": {
    summary: "Creates an event, with the caller as its host",
    body: newEventSchema,
    // JSON takes two characters for the end of each line.
    maxBodyBytes: 2 * MAX_EVENT_FILE_BYTES,
    response: createdSchema,
  },
  "GET /api/events/:id": {
    summary: "Returns an event's state and standings, and what its big screen shows",
    params,
    response: eventSchema,
  },
  "POST /api/events/:id/join": {
    summary: "Gives the caller a place in an event, or returns the one that they have. A name in use gets a number",
    params,
    body: v.object({ token, name: v.optional(nameSchema) }),
    response: v.object({ number: v.number(), name: v.string() }),
  },
  "POST /api/events/:id/mine": {
    summary: "Returns the caller's match and place. With `after`, it first waits a few seconds for them to change",
    params,
    body: v.object({ token, after: v.optional(v.pipe(v.string(), v.maxLength(64))) }),
    response: myPlaceSchema,
  },
  "POST /api/events/:id/away": {
    summary:
      "Says that the caller has left the event's page. They keep their place, and are not paired until they ask for it again",
    params,
    body: tokenSchema,
    response: emptySchema,
  },
  "POST /api/events/:id/next": {
    summary: "For the host: ends the round under way, if any, and starts the next, if any",
    params,
    body: v.object(hostCommand),
    response: emptySchema,
  },
  "POST /api/events/:id/end": {
    summary: "For the host: ends the round under way, if any. With `last`, that ends the event too",
    params,
    body: v.object({ ...hostCommand, last: v.optional(v.boolean(), false) }),
    response: emptySchema,
  },
  "POST /api/events/:id/pause": {
    summary: "For the host: stops or restarts the round's clock and all its matches",
    params,
    body: v.object({ ...hostCommand, paused: v.boolean() }),
    response: emptySchema,
  },
  "POST /api/events/:id/extend": {
    summary: "For the host: adds time to the round under way",
    params,
    body: v.object({ ...hostCommand, minutes }),
    response: emptySchema,
  },
  "POST /api/events/:id/lock": {
    summary: "For the host: keeps newcomers out, or lets them in again",
    params,
    body: v.object({ token, locked: v.boolean() }),
    response: emptySchema,
  },
  "POST /api/events/:id/edit-player": {
    summary: "For the host: renames a player, or moves them to another team",
    params,
    body: v.object({ token, number, name: v.optional(nameSchema), team: v.optional(v.picklist(TEAMS)) }),
    response: emptySchema,
  },
  "POST /api/events/:id/remove-player": {
    summary: "For the host: takes a player out of the event for good",
    params,
    body: v.object({ token, number }),
    response: emptySchema,
  },
  "POST /api/events/:id/results": {
    summary: "For the host: returns each player's result and matches in each round",
    params,
    body: tokenSchema,
    response: eventResultsSchema,
  },
  "POST /api/events/:id/export": {
    summary: "For the host: returns the results as CSV, with commas in English and semicolons in French",
    params,
    body: v.object({ token, language: v.optional(language) }),
    mediaType: "text/csv",
    response: v.string(),
  },
  "POST /api/events/:id/again": {
    summary: "For the host: creates an event with the same rounds and options, and no players",
    params,
    body: tokenSchema,
    response: createdSchema,
  },
  "POST /api/events/:id/delete": {
    summary: "For the host: deletes the event, with its results and its matches",
    params,
    body: tokenSchema,
    response: emptySchema,
  },
  "POST /api/me/events": {
    summary: "Lists the events that the caller hosts or has joined, the latest first",
    body: tokenSchema,
    response: listOf(myEventSchema),
  },
} as const;

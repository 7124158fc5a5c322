// The list of the server's JSON routes, each with its schemas. The client's types, the server's checks and the OpenAPI
// description are all derived from it.

import * as v from "valibot";
import { EVENT_ROUTES } from "./event-routes.ts";
import { MAX_DAILY_BYTES } from "./limits.ts";
import { PLAYER_ROUTES } from "./player-routes.ts";
import {
  challengeSchema,
  dailyAttemptSchema,
  dailyQuerySchema,
  joinMatchSchema,
  mineSchema,
  newMatchSchema,
  quickMatchSchema,
} from "./requests.ts";
import {
  dailyLeaderboardSchema,
  emptySchema,
  foundByCodeSchema,
  invitationSchema,
  leaderboardSchema,
  listOf,
  matchRecordSchema,
  myMatchSchema,
  ratingLineSchema,
  reservationSchema,
  serverInfoSchema,
} from "./responses.ts";

export interface Route {
  readonly summary: string;
  /** The `:name` parts of the path. */
  readonly params?: v.GenericSchema;
  readonly query?: v.GenericSchema;
  readonly body?: v.GenericSchema;
  /** Set for a route whose body may be larger than `MAX_MESSAGE_BYTES`. */
  readonly maxBodyBytes?: number;
  /** Set for a route that answers with a text in place of JSON. */
  readonly mediaType?: string;
  readonly response: v.GenericSchema;
}

const matchId = v.object({ id: v.string() });

export const ROUTES = {
  "GET /server.json": {
    summary: "Tells whether online play is available. A static host serves a file that says it is not",
    response: serverInfoSchema,
  },
  "GET /api/openapi.json": {
    summary: "Describes these routes in OpenAPI 3.1",
    response: v.looseObject({ openapi: v.string() }),
  },
  "POST /api/access": {
    summary:
      "Checks a private server's access code. Every route takes it as `Authorization: Bearer CODE`, and sets a cookie",
    response: emptySchema,
  },
  "GET /api/presence": {
    summary: "Counts the players who have had the site open in the last two minutes",
    response: v.object({ people: v.number() }),
  },
  "GET /api/push": {
    summary: "Returns the server's public key for Web Push, if the host has turned that on",
    response: v.object({ key: v.optional(v.string()) }),
  },
  "POST /api/matches": {
    summary: "Creates a match with the caller in its first seat. With no other seat, it is a ranked run",
    body: newMatchSchema,
    response: invitationSchema,
  },
  "POST /api/challenges": {
    summary: "Creates a match whose second seat is kept for a rival, unless a challenge between the two already waits",
    body: challengeSchema,
    response: invitationSchema,
  },
  "POST /api/quick": {
    summary: "Finds or creates the match in which strangers wait for these options. The caller then joins it and sits",
    body: quickMatchSchema,
    response: invitationSchema,
  },
  "GET /api/codes/:code": {
    summary: "Finds a match or an event by its short code",
    params: v.object({ code: v.string() }),
    response: foundByCodeSchema,
  },
  "POST /api/matches/:id/join": {
    summary: "Reserves a connection to the match's room, to be opened with colyseus.js",
    params: matchId,
    body: joinMatchSchema,
    response: reservationSchema,
  },
  "GET /api/matches/:id/record": {
    summary: "Returns the record of a finished match",
    params: matchId,
    response: matchRecordSchema,
  },
  "POST /api/mine": {
    summary: "Lists the caller's unfinished matches, and the finished ones that they have not collected",
    body: mineSchema,
    response: listOf(myMatchSchema),
  },
  "GET /api/scores/:game": {
    summary: "Returns a game's leaderboards of ranked runs: the best ten players of each category",
    params: v.object({ game: v.string() }),
    response: listOf(leaderboardSchema),
  },
  "GET /api/ratings/:game": {
    summary: "Returns the ten best rated players of a game",
    params: v.object({ game: v.string() }),
    response: listOf(ratingLineSchema),
  },
  "GET /api/daily": {
    summary: "Returns the best ten results of a daily challenge",
    query: dailyQuerySchema,
    response: dailyLeaderboardSchema,
  },
  "POST /api/daily": {
    summary: "Enters the caller's first attempt at a daily challenge, and returns the best ten results and their own",
    body: dailyAttemptSchema,
    maxBodyBytes: MAX_DAILY_BYTES,
    response: dailyLeaderboardSchema,
  },
  ...PLAYER_ROUTES,
  ...EVENT_ROUTES,
} as const satisfies Record<`${"GET" | "POST"} /${string}`, Route>;

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

/** The names of the request's parts that this route has. */
type Part<Name extends RouteName> = keyof Routes[Name] & ("params" | "query" | "body");

/** A request as the client writes it. */
export type RouteInput<Name extends RouteName> = {
  readonly [Key in Part<Name>]: v.InferInput<Extract<Routes[Name][Key], v.GenericSchema>>;
};

/** A request once the server has checked it and added the defaults. */
export type RouteRequest<Name extends RouteName> = {
  readonly [Key in Part<Name>]: v.InferOutput<Extract<Routes[Name][Key], v.GenericSchema>>;
};

export type RouteResponse<Name extends RouteName> = v.InferOutput<Routes[Name]["response"]>;

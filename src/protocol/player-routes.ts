// The routes by which a player reads and changes what is their own. They are part of the list in `routes.ts`.

import * as v from "valibot";
import { adoptSchema, meSchema, newNameSchema, pushSchema, removeDeviceSchema, tokenSchema } from "./requests.ts";
import { devicesSchema, emptySchema, listOf, meResponseSchema, ownRatingSchema, rivalSchema } from "./responses.ts";

export const PLAYER_ROUTES = {
  "POST /api/me": {
    summary: "Returns the caller's player, who is created if the token is new",
    body: meSchema,
    response: meResponseSchema,
  },
  "POST /api/me/name": {
    summary: "Sets the name under which the caller is listed. Matches keep the name under which they were played",
    body: newNameSchema,
    response: meResponseSchema,
  },
  "POST /api/me/link": {
    summary:
      "Makes a code that links another device. It is good once and for ten minutes, and replaces any earlier one",
    body: tokenSchema,
    response: v.object({ code: v.string() }),
  },
  "POST /api/me/recovery-key": {
    summary: "Makes a code that links any number of devices and never expires. It replaces any earlier one",
    body: tokenSchema,
    response: v.object({ code: v.string() }),
  },
  "POST /api/me/adopt": {
    summary: "Joins the caller, with their matches and their other devices, to the player who made the code",
    body: adoptSchema,
    response: meResponseSchema,
  },
  "POST /api/me/devices": {
    summary: "Lists the caller's devices, the latest used first",
    body: tokenSchema,
    response: devicesSchema,
  },
  "POST /api/me/devices/remove": {
    summary: "Takes a device away from the caller, and closes its connections",
    body: removeDeviceSchema,
    response: emptySchema,
  },
  "POST /api/me/rivals": {
    summary: "Lists the people whom the caller has played, the latest first, with the caller's wins, losses and draws",
    body: tokenSchema,
    response: listOf(rivalSchema),
  },
  "POST /api/me/ratings": {
    summary: "Returns the caller's rating in each game in which they have one",
    body: tokenSchema,
    response: listOf(ownRatingSchema),
  },
  "POST /api/me/push": {
    summary: "Starts or stops Web Push notifications to the caller's device",
    body: pushSchema,
    response: emptySchema,
  },
  "POST /api/me/export": {
    summary: "Returns all that the server holds on the caller, but for the secrets of matches under way",
    body: tokenSchema,
    response: v.looseObject({}),
  },
  "POST /api/me/erase": {
    summary: "Erases the caller. Other people's matches stay, with no name in the caller's seat",
    body: tokenSchema,
    response: emptySchema,
  },
} as const;

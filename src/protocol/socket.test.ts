// Tests how a socket fails to open. The server's tests cover one that opens.

import { expect, test } from "vitest";
import { fail, ok } from "../kernel/result.ts";
import { openSocket } from "./socket.ts";

test("a room whose address is malformed is unreachable", async () => {
  const room = { name: "match", roomId: "room", processId: "process", publicAddress: "not an address" };
  const api = { site: "http://127.0.0.1/", join: async () => ok({ sessionId: "session", room }) };
  expect(await openSocket(api, "match", "token", {})).toEqual(fail({ code: "unreachable" }));
});

// Tests the online match client against a fake socket: moves made while disconnected, and claims.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { OnlineClient } from "./online-client.ts";

const server = vi.hoisted(() => ({ listener: undefined, received: [] }));
vi.mock("../../protocol/socket.ts", () => ({
  async openSocket(_api, _match, _token, listener) {
    server.listener = listener;
    const send = (bytes) => server.received.push(JSON.parse(new TextDecoder().decode(bytes)));
    return { ok: true, value: { send, close() {} } };
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const movesReceived = () => server.received.flatMap(({ move }) => move ?? []);

function sendUpdate({ length = 0, claimInMs } = {}) {
  server.listener.onUpdate({
    seating: { you: 0, chairs: [{ name: "Ann" }, { name: "Bob", claimInMs }] },
    play: { length, ticket: 0, from: 0, lines: [], waitingFor: [0], clock: 0, holdMs: 0 },
  });
}

async function join(rules = {}) {
  server.received = [];
  const client = new OnlineClient({ match: "id", rules });
  await wait(0);
  sendUpdate();
  return { client, state: () => client.state.get(), send: (move) => client.state.get().client.send(0, move) };
}

describe("with the connection down", () => {
  async function pressWhileDown(rules, moves, serverThen) {
    const { send, state } = await join(rules);
    server.listener.onClose();
    const refusals = [];
    for (const move of moves) void send(move).then((refusal) => refusals.push(refusal?.code));
    await wait(1000);
    const { sending } = state();
    sendUpdate(serverThen);
    await wait(0);
    return { sending, refusals, played: movesReceived() };
  }

  test("one move waits, and those made on the same view after it are refused", async () => {
    expect(await pressWhileDown({}, [1, 2, 3])).toEqual({
      sending: true,
      refusals: ["move-pending", "move-pending"],
      played: [1],
    });
  });

  test("a move names the position on which it was made, whatever has happened by the time that it is sent", async () => {
    await pressWhileDown({}, [1], { length: 3 });
    expect(server.received).toEqual([{ ticket: 1, type: "move", move: 1, length: 0 }]);
  });

  test("moves that do not depend on the view are all kept", async () => {
    const seen = await pressWhileDown({ independentMoves: true }, [1, 2], { length: 5 });
    expect(seen).toMatchObject({ refusals: [], played: [1, 2] });
  });
});

test("a claim is offered when the server allows it, and withdrawn when the player is back", async () => {
  const { state } = await join();
  sendUpdate({ claimInMs: 3000 });
  await wait(2999);
  expect(state().claimable).toEqual([]);
  await wait(1);
  expect(state().claimable).toEqual([1]);
  sendUpdate();
  expect(state().claimable).toEqual([]);
});

test.each([
  ["answers", true, "connected"],
  ["is silent", false, "connecting"],
])("when the network goes and the server %s, the status is known within a second", async (_, answers, status) => {
  const { client, state } = await join();
  client.checkConnection();
  expect(server.received).toEqual([{ ticket: 1, type: "ping" }]);
  if (answers) sendUpdate();
  await wait(1000);
  expect(state().status).toBe(status);
});

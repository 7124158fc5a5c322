import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchSocket } from "./heartbeat.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  { what: "a silent socket is pinged twice, then ended", everySecond: undefined, pings: 2, ends: 1 },
  { what: "a socket that sends messages is never pinged", everySecond: "message", pings: 0, ends: 0 },
  { what: "a closed socket is left alone", everySecond: "close", pings: 0, ends: 0 },
  { what: "a socket that answers its pings stays", answers: true, pings: 3, ends: 0 },
])("$what", ({ everySecond, answers, pings, ends }) => {
  const socket = Object.assign(new EventEmitter(), {
    ping: vi.fn(() => answers && socket.emit("pong")),
    terminate: vi.fn(),
  });
  watchSocket(socket);
  for (let second = 0; second < 13; second++) {
    if (everySecond) socket.emit(everySecond);
    vi.advanceTimersByTime(1000);
  }
  expect([socket.ping.mock.calls.length, socket.terminate.mock.calls.length]).toEqual([pings, ends]);
});

// Tests a replay's pace, speed and stepping, with fake timers.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startRace } from "../../kernel/testing/race.ts";
import { ReplayClient } from "./replay-client.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function replay(live) {
  const match = startRace();
  for (const at of [10, 20, 60_000]) match.play(0, 2, at);
  const client = new ReplayClient({ match, viewer: "all", live });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return client.state.get().view.total;
  };
  return { client, after };
}

test("turns are shown at a watchable pace, and it stops at the end, then starts again", () => {
  const { client, after } = replay(false);
  client.setPlaying(true);
  expect([799, 1, 800, 1599, 1].map(after)).toEqual([0, 2, 4, 4, 6]);
  expect(client.state.get().paused).toBe(true);
  client.setPlaying(true);
  expect(after(0)).toBe(0);
});

test("a live game keeps its own pace, times the speed", () => {
  const { client, after } = replay(true);
  client.setSpeed(2);
  client.setPlaying(true);
  expect([10, 29_980, 10].map(after)).toEqual([4, 4, 6]);
});

test("a step forward is a move, and a step back a jump", () => {
  const { client } = replay(false);
  const seen = [1, 1, -1, -1, -1].map((by) => {
    client.step(by);
    const { position, jumps } = client.state.get();
    return `${position}/${jumps}`;
  });
  expect(seen).toEqual(["1/0", "2/0", "1/1", "0/2", "0/3"]);
});

import { afterEach, expect, test, vi } from "vitest";
import rules from "../../../games/words/rules/index.ts";
import { Match } from "../../../kernel/match.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { LocalClient } from "./local-client.ts";

afterEach(() => vi.useRealTimers());

test("a skip waits for a slow bot's answers but not for its pauses, and stops at a person's move", async () => {
  const players = [{ name: "", bot: "easy" }, { name: "" }];
  const match = await accepted(Match.start(rules, { game: "words", options: {}, players })).prepare();
  vi.useFakeTimers();
  const decide = (_, { turns }) =>
    new Promise((resolve) =>
      setTimeout(resolve, 100, { move: { type: turns.length ? "end" : "start" }, afterMs: 20_000 }),
    );
  const client = new LocalClient({
    match,
    people: [1],
    clock: 0,
    bots: { decide, close() {} },
    hasSecrets: false,
    paused: false,
    save() {},
  });
  client.state.get().skip();
  await vi.advanceTimersByTimeAsync(1000);
  expect(match.record.entries.map(({ at }) => Math.floor(at / 1000))).toEqual([20, 40]);
  expect(client.state.get().skip).toBeUndefined();

  await client.state.get().send(1, { type: "start" });
  await vi.advanceTimersByTimeAsync(1000);
  expect(client.state.get().acting).toBe(1);
  client.close();
});

import { expect, test, vi } from "vitest";
import { withRecentDeals } from "./replay.ts";

test("matches on one deal share the worker's answer, unless the worker failed", async () => {
  const dealInWorker = vi.fn(async ({ seed }) => ({ startState: seed })).mockRejectedValueOnce(new Error("It died"));
  const deal = withRecentDeals(dealInWorker);
  const dealOf = (seed) => deal({ game: "words", rules: 1, options: {}, seed, players: [{}] });
  await expect(dealOf("a")).rejects.toThrow("It died");
  const deals = await Promise.all([..."abab"].map(dealOf));
  expect(deals.map(({ startState }) => startState).join("")).toBe("abab");
  expect(dealInWorker).toHaveBeenCalledTimes(3);
});

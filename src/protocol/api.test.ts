import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Api } from "./api.ts";

const api = new Api("http://127.0.0.1/");
const error = { code: "too-many-wrong-codes", limit: 1 };
const limited = (seconds) => Response.json({ error }, { status: 429, headers: seconds && { "Retry-After": seconds } });

function answerWith(...responses) {
  const fetch = vi.fn(async () => responses.shift());
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("past a limit, it waits as long as it is told, and asks again", async () => {
  const fetch = answerWith(limited("30"), Response.json({ id: "found" }));
  const reply = api.find("CODE");
  await vi.advanceTimersByTimeAsync(29_999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(await reply).toEqual({ ok: true, value: { id: "found" } });
});

test.each([
  ["after two more tries", () => api.find("CODE"), "60", 3],
  ["when the wait is over a minute", () => api.find("CODE"), "3600", 1],
  ["when no wait is given", () => api.find("CODE"), undefined, 1],
  ["for a match that does not exist", () => api.join("id", "token"), "1", 1],
  ["when told not to retry", () => new Api(api.site, { retries: 0 }).find("CODE"), "1", 1],
])("it gives the refusal %s", async (_when, ask, seconds, requests) => {
  const fetch = answerWith(...Array.from({ length: 5 }, () => limited(seconds)));
  const reply = ask();
  await vi.runAllTimersAsync();
  expect([await reply, fetch.mock.calls.length]).toEqual([{ ok: false, error }, requests]);
});

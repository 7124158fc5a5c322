import { afterEach, expect, test, vi } from "vitest";
import { dayBefore, dayOf, msToNextDay, streakOf } from "./calendar.ts";

afterEach(() => vi.unstubAllEnvs());

test.each(["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Paris"])(
  "in %s, a day turns at midnight UTC",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const midnight = Date.parse("2027-03-28T00:00:00Z");
    expect([dayOf(midnight - 1), dayOf(midnight)]).toEqual(["2027-03-27", "2027-03-28"]);
    expect([msToNextDay(midnight - 1), msToNextDay(midnight)]).toEqual([1, 86_400_000]);
    // The night on which Europe changes its clocks, a new year, and a leap day.
    expect(["2027-03-29", "2027-01-01", "2028-03-01"].map(dayBefore)).toEqual([
      "2027-03-28",
      "2026-12-31",
      "2028-02-29",
    ]);
  },
);

test.each([
  ["nothing played", [], 0],
  ["today", [10], 1],
  ["three days up to today", [8, 9, 10], 3],
  ["up to yesterday, with today still to play", [8, 9], 2],
  ["a missed day", [6, 7, 9, 10], 2],
  ["yesterday missed", [7, 8], 0],
])("the streak with %s", (_, dates, streak) => {
  const days = new Set(dates.map((date) => `2027-01-${String(date).padStart(2, "0")}`));
  expect(streakOf((day) => days.has(day), "2027-01-10")).toBe(streak);
});

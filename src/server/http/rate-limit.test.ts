import { afterEach, expect, test, vi } from "vitest";
import { addressKey } from "./address-key.ts";
import { createRateLimit } from "./rate-limit.ts";

afterEach(() => vi.useRealTimers());

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["192.0.2.1:5678", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["0:0:0:0:0:FFFF:C000:0201", "192.0.2.1"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["[2001:0DB8:1:2::9]:443", "2001:db8:1:2::/64"],
  ["2001:db8::1:2:3:4:5", "2001:db8:0:1::/64"],
  ["2001:db8::", "2001:db8:0:0::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
  ["unknown", "unknown"],
])("%s is counted as %s", (address, key) => {
  expect(addressKey(address)).toBe(key);
});

test("a refusal says when the minute ends, and it does end then", async () => {
  vi.useFakeTimers();
  const { check, count } = createRateLimit("too-many-wrong-codes", 1);
  expect(await count("2001:db8::1")).toBeUndefined();
  vi.advanceTimersByTime(20_500);
  const refusal = { code: "too-many-wrong-codes", limit: 1, retryAfter: 40 };
  expect([await check("2001:db8::2"), await count("2001:db8::3")]).toEqual([refusal, refusal]);
  expect(await check("2001:db8:0:1::1")).toBeUndefined();
  // The clock moves on, but the limiter's own timer is late.
  vi.setSystemTime(Date.now() + 40_000);
  expect([await check("2001:db8::1"), await count("2001:db8::1")]).toEqual([undefined, undefined]);
});

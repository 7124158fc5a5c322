// Tests that a server that stops waits for the rooms that are opening.

import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { RoomOpenings } from "./room-openings.ts";

test("a stop waits for a room that is opening, even one that then fails, and lets no other start", async () => {
  const openings = new RoomOpenings();
  const [onStopped, openLate] = [vi.fn(), vi.fn()];
  let failOpening = (_error) => {};
  const opening = openings.start(() => new Promise((_, reject) => (failOpening = reject)));
  const stopping = openings.stop().then(onStopped);
  expect(openings.start(openLate)).toBeUndefined();
  await setImmediate();
  expect(onStopped).not.toHaveBeenCalled();

  failOpening(new Error("damaged"));
  await expect(opening).rejects.toThrow("damaged");
  await stopping;
  expect(onStopped).toHaveBeenCalled();
  expect(openLate).not.toHaveBeenCalled();
});

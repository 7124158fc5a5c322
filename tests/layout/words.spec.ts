// The layout of Hidden Words' screens.
import { expectCleanLayout, KEYBOARD_OPEN, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";

const bot = { name: "", bot: "easy" };

test("Hidden Words: a duel of five", async ({ site }) => {
  const players = [{ name: "" }, bot, bot, bot, bot];
  await site.load(
    await playedRecord({
      game: "words",
      players,
      options: { mode: "duel", language: "fr" },
      until: ({ length }) => length > 25,
    }),
  );
  await site.waitFor(".pause-overlay");
  await site.stopClock();
  await site.press("Reprendre");
  await expectCleanLayout(site, "words duel", [KEYBOARD_OPEN]);
});

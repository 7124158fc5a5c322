// Tests what people see of bots that are programs: one that joins an online match, and a league's page.
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./testing/assertions.ts";
import { expect } from "./testing/fixtures.ts";
import { invite, test } from "./testing/online.ts";

const COMMAND = "dist/node/quadrille.js";
const quadrille = (...args) => execFileSync(process.execPath, [COMMAND, ...args]);

test(
  "a program takes the seat of an invitation, and is shown as a bot",
  { tag: "@laptop" },
  async ({ newPlayer }, info) => {
    const file = info.outputPath("mine.js");
    quadrille("bot", "new", "naval", file);
    const ann = await newPlayer();
    await ann.goto("./#/naval/custom");
    const bot = spawn(process.execPath, [COMMAND, "bot", "join", file, await invite(ann, "Ann")]);
    try {
      await expect(ann.locator(".presences")).toContainText("Bot mine.js");
    } finally {
      bot.kill("SIGINT");
    }
    await expect(ann.getByText("Bot mine.js broke down, or was stopped.")).toBeVisible();
    await expect(ann.getByRole("button", { name: "Rematch" })).toBeHidden();
  },
);

test("a league's page fits a phone, and is accessible", { tag: "@phone" }, async ({ page }, info) => {
  const [bots, out] = [info.outputPath("bots"), info.outputPath("league")];
  quadrille("bot", "new", "naval", join(bots, "a_rather_long_name_for_a_bot.js"));
  quadrille("league", "naval", bots, "--games", "2", "--out", out, "--lang", "fr", "--move-seconds", "60");
  await page.goto(pathToFileURL(join(out, "index.html")).href);
  await expect(page.getByRole("group", { name: "Classement" }).getByRole("rowheader")).toHaveCount(4);
  expect(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  await expectAccessible(page);
});

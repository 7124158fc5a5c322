// Browser tests of what surrounds an online match: invitations, chat, quick matches, reconnection and stand-in bots.
import { startServer } from "../testing/server.ts";
import { expectAccessible, expectFullWidth } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { actionsLeft, chooseOption } from "./testing/island.ts";
import { cellOf, placeAtRandom } from "./testing/naval.ts";
import {
  goOnline,
  heading,
  invite,
  PHONE,
  resign,
  resultHeading,
  stopOwnServer,
  takeSeat,
  test,
} from "./testing/online.ts";
import { storedEntries } from "./testing/storage.ts";

test("a code, a clock, a fleet kept over a reload, a chat that stays text, a resignation and a rematch", {
  tag: "@laptop",
}, async ({ newPlayer }) => {
  const [ann, bob] = [await newPlayer(), await newPlayer(PHONE)];
  await ann.goto("./#/naval/custom");
  const first = await invite(ann, "<i>Ann</i>", "5:00");
  await expect(ann.getByText("Only this computer can open this link")).toBeVisible();
  await expectFullWidth(ann.locator(".qr-code"));
  await expectAccessible(ann);
  await bob.goto("./");
  await button(bob, "Join with a code").tap();
  await bob.getByRole("textbox", { name: "Code" }).fill((await ann.locator(".short-code").innerText()).toLowerCase());
  await button(bob, "Join").tap();
  await takeSeat(bob, "Bob");
  await expect(bob.getByRole("timer", { name: "Clock per move" })).toHaveText(/^[45]:\d\d$/);

  const placedPieces = ann.locator(".naval-dock .placed");
  await cellOf(ann, "B2").click();
  await expect(placedPieces).toHaveCount(1);
  await ann.reload();
  await expect(placedPieces).toHaveAccessibleName(/at B2/);

  await button(ann, "Chat").click();
  await ann.getByLabel("Message").fill("<b>Good luck</b> & &amp;");
  await ann.keyboard.press("Enter");
  await expectAccessible(ann);
  await expect(bob.getByRole("img", { name: "1 unread message" })).toBeVisible();
  await button(bob, "Chat").tap();
  await expect(bob.getByRole("log", { name: "Chat" })).toHaveText("<i>Ann</i> <b>Good luck</b> & &amp;");
  await button(bob, "Mute this chat").tap();
  await expect(bob.getByRole("log", { name: "Chat" })).toBeHidden();
  await button(bob, "Close").click();
  await ann.getByLabel("Message").fill("Are you there?");
  await ann.keyboard.press("Enter");
  await expect(ann.getByRole("log", { name: "Chat" })).toContainText("Are you there?");
  await button(ann, "Close").click();

  await resign(bob);
  await expect(resultHeading(ann)).toHaveText("You win!");
  await expect(resultHeading(bob)).toBeVisible();
  await expect(bob.getByRole("img", { name: /unread/ })).toBeHidden();
  await button(bob, "Rematch").tap();
  await expect(ann.getByText("Bob wants a rematch.")).toBeVisible();
  await button(ann, "Rematch").click();
  for (const page of [ann, bob]) await expect(button(page, "Random")).toBeVisible();
  expect(ann.url()).toBe(bob.url());
  expect(ann.url()).not.toBe(first);
});

test("a quick match pairs strangers, and the home page keeps track of it", { tag: "@laptop" }, async ({
  newPlayer,
}) => {
  const [ann, bob] = [await newPlayer(), await newPlayer(PHONE)];
  for (const page of [ann, bob]) await page.goto("./#/words/custom");
  await goOnline(ann, "Ann", "Quick match");
  await expect(heading(ann, "Looking for another player…")).toBeVisible();
  await expect(ann.getByText(/on this server/)).toBeVisible();
  // Ann keeps her place while she plays a bot, even over a reload, and is brought back.
  await button(ann, "Play a bot meanwhile").click();
  await button(ann, "Roll the dice").click();
  await expect.poll(() => storedEntries(ann)).not.toEqual([]);
  await ann.reload();
  await expect(button(ann, "Stop")).toBeVisible();
  await goOnline(bob, "Bob", "Quick match");
  await expect(ann).toHaveURL(/\/online\//);
  await expect(button(ann, "Chat")).toBeVisible();
  await link(ann, "Home").click();
  await expect(ann.getByRole("region", { name: "Online matches" })).toHaveText(/Hidden WordsBob(Your|Their) turn/);

  await resign(bob);
  await expect(resultHeading(bob)).toHaveText("Ann wins!");
  const collected = ann.waitForRequest((request) => /"collected":\["/.test(request.postData() ?? ""));
  await ann.reload();
  await collected;
  await link(ann, "My games").click();
  await expect(ann.locator(".saved-row").filter({ hasText: "Online" })).toHaveText(/Ann, Bob|Bob, Ann/);
});

test.describe("on a server that waits one second for an absent player", { tag: "@laptop" }, () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  test.beforeEach(async () => {
    server = await startServer("--patience", 1);
  });
  test.afterEach(({ browser, consoleErrors }) => stopOwnServer(server, { browser, consoleErrors }));

  test("a page survives a server crash, and the win is claimed from a player who left", async ({ newPlayer }) => {
    const [ann, bob] = [await newPlayer(), await newPlayer(PHONE)];
    await ann.goto(`${server.url}#/naval/custom`);
    await takeSeat(bob, "Bob", await invite(ann, "Ann"));
    await server.kill();
    await expect(ann.getByText("Reconnecting…")).toBeVisible();
    await placeAtRandom(ann);
    await server.start();
    await placeAtRandom(bob);
    await expect(heading(ann, /^Your turn/)).toBeVisible();

    await bob.close();
    await button(ann, "Keep waiting").click();
    await expect(button(ann, "Claim the win")).toBeHidden();
    await button(ann, "Chat").click();
    await button(ann, "Claim the win").click();
    await expect(resultHeading(ann)).toHaveText("You win!");
  });

  test("a bot takes a free seat, another stands in, and the player takes the seat back", async ({ newPlayer }) => {
    const [ann, bob] = [await newPlayer(), await newPlayer(PHONE)];
    await ann.goto(`${server.url}#/island/custom`);
    await chooseOption(ann, "How many", "3");
    const address = await invite(ann, "Ann");
    await button(ann, "Easy bot").last().click();
    await expect(button(ann, "Free this seat")).toBeVisible();
    await takeSeat(bob, "Bob", address);
    await expect(actionsLeft(ann)).toBeVisible();
    await link(bob, "Home").tap();
    await button(ann, "Let a bot stand in").click();
    await bob.getByRole("region", { name: "Online matches" }).getByRole("link").tap();
    await button(bob, "Take my seat back").tap();
    await expect(bob.getByText("A bot is playing for you.")).toBeHidden();
    await button(ann, "End turn").click();
    await expect(heading(bob, /^Your turn/)).toBeVisible();
  });
});

test("the online controls come back with the server, and offer others after a solo mode", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.route("**/server.json", (route) => route.fulfill({ json: {} }), { times: 1 });
  await page.goto("./#/naval/custom");
  await chooseOption(page, "Mode", "Practice");
  await button(page, "Play online").click();
  await page.getByLabel("Your name").fill("Ann");
  for (const choice of ["Quick match", "Ranked run"]) await expect(button(page, choice)).toBeEnabled();
  await button(page, "Invite friends").click();
  await expect(page.getByText("Free seat")).toBeVisible();
});

test("a ranked run's scores open on the category just played", { tag: "@laptop" }, async ({ newPlayer }) => {
  const page = await newPlayer();
  for (const colours of [3, 5]) {
    await page.goto("./#/chainshot/custom");
    await page.getByRole("radio", { name: /^6\b/ }).first().check();
    await chooseOption(page, "Colours", `${colours}`);
    await goOnline(page, "Ann", "Ranked run");
    await expect
      .poll(
        async () => {
          await page.evaluate(() => document.querySelector('[aria-label*="group of"]')?.click());
          return resultHeading(page).count();
        },
        { intervals: [0] },
      )
      .toBe(1);
    await link(page, "Scores").click();
    await expect(
      page.getByRole("combobox", { name: "Mode on this server" }).getByRole("option", { selected: true }),
    ).toContainText(`${colours} colours`);
  }
});

test("on a static host, nothing online shows and nothing is asked of the server", { tag: "@laptop" }, async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await page.route("**/server.json", (route) => route.fulfill({ json: { online: false } }));
  await page.goto("./#/naval/online/0123");
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  for (const [address, landmark] of [
    ["", ".game-cards"],
    ["naval", ".mode-cards"],
    ["naval/online", ".setup"],
    ["naval/scores", ".scores"],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.locator(landmark)).toBeVisible();
    await expect(page.getByText(/online|with a code|this server/i)).toHaveCount(0);
  }
  expect(requests).toEqual([]);
});

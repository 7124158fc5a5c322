// Browser tests of a player's life on a server: several devices, days per move, rivals, their data, and a private server.
import { readFile } from "node:fs/promises";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, TestClient } from "../testing/test-client.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { openCells, placeAtRandom } from "./testing/naval.ts";
import { heading, PHONE, playOut, resultHeading, stopOwnServer, takeSeat, test } from "./testing/online.ts";

let server: Awaited<ReturnType<typeof startServer>>;
test.afterEach(({ browser, consoleErrors }) => {
  disconnectAll();
  return stopOwnServer(server, { browser, consoleErrors });
});

const yourTurn = (page) => heading(page, /^Your turn/);

/** Creates a rated match of Naval Battle with the dialog's first choice of time, on a small sea. Returns its link. */
async function inviteForDays(page) {
  await page.goto(`${server.url}#/naval/custom`);
  await page.getByRole("radiogroup", { name: "Grid size" }).getByRole("radio", { name: "6" }).check();
  // With no trap, every shot lands where it was aimed, and passes the turn.
  for (const piece of ["Cruiser", "Destroyer", "Submarine", "Torpedo boat", "Black hole", "Tornado"])
    await button(page, `${piece}: less`).click();
  await button(page, "Play online").click();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("switch", { name: "Rated match" }).check();
  await button(page, "Invite friends").click();
  await expect(page.getByText("3 days a move")).toBeVisible();
  return page.getByLabel("Link to share").inputValue();
}

async function fire(page) {
  const cell = await openCells(page).first().elementHandle();
  await cell.press("Enter");
  await page.waitForFunction((target) => !target.isConnected || !target.ariaLabel.includes("open sea"), cell);
}

/** A page asks for its matches when it gets the focus, as well as every few seconds. */
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

test("one match is played from two devices, and the player then removes one and erases their data", {
  tag: "@laptop",
}, async ({ newPlayer }) => {
  server = await startServer();
  const [laptop, phone] = [await newPlayer(), await newPlayer(PHONE)];
  const address = await inviteForDays(laptop);
  const bob = await new TestClient(new Api(server.url), address.split("/").at(-1)).arrived();
  await bob.send({ type: "sit", name: "Bob", rated: true });
  const bobPlays = bob.playOn();
  await placeAtRandom(laptop);
  await expect(yourTurn(laptop)).toBeVisible();
  await fire(laptop);

  await phone.goto(address);
  await button(phone, "Get my seat").tap();
  await laptop.goto(`${server.url}#/me`);
  await button(laptop, "Continue on another device").click();
  await phone.getByLabel("Code or recovery key").fill("BBB-BBB-BBB");
  await button(phone, "Link").tap();
  await expect(phone.getByRole("alert")).toContainText("This code is wrong");
  await phone.getByLabel("Code or recovery key").fill((await laptop.locator(".short-code").innerText()).toLowerCase());
  await button(phone, "Link").tap();
  await expect(yourTurn(phone)).toBeVisible();
  await fire(phone);
  await button(laptop, "Done").click();
  await expectAccessible(laptop);

  // The rest of the match is played on the phone, by scripted clicks.
  await playOut([phone], () =>
    phone.evaluate(
      () =>
        document.querySelector(".prompt h2")?.textContent.startsWith("Your turn") &&
        document.querySelector('.naval-main [aria-label*="open sea"]')?.click(),
    ),
  );
  await bobPlays;
  await expect(phone.locator(".end-outcome")).toContainText(/(You lead|Bob leads|Level at).*Rating 1\d{3}\?/);
  await link(laptop, "Home").click();
  await comeBack(laptop);
  await expect
    .poll(() =>
      laptop.evaluate(() =>
        fetch("api/mine", { method: "POST", body: JSON.stringify({ token: localStorage["quadrille.token"] }) }).then(
          (reply) => reply.json(),
        ),
      ),
    )
    .toEqual([]);
  await link(laptop, "My games").click();
  await expect(laptop.locator(".saved-row")).toHaveText(/Ann, Bob.*Online/);

  await phone.goto(`${server.url}#/me`);
  await expect(phone.getByLabel("Your name")).toHaveValue("Ann");
  await phone.getByRole("listitem").filter({ hasText: "Last used" }).getByRole("button").tap();
  await button(phone, "Remove the device").tap();
  await expect(phone.getByRole("list", { name: "My devices" }).getByRole("listitem")).toHaveText([/This device/]);
  const [download] = await Promise.all([phone.waitForEvent("download"), button(phone, "Download").tap()]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({
    name: "Ann",
    matches: [{ game: "naval" }],
  });
  await button(phone, "Erase my data").tap();
  await button(phone, "Erase everything").tap();
  await expect(phone.getByText("Erased. This server now holds nothing on you.")).toBeVisible();
  await bob.until(({ seating }) => seating.chairs[0].name === "");
});

test("a match goes on over days and restarts, ends at its deadline, and leads to a challenge", {
  tag: "@laptop",
}, async ({ newPlayer }) => {
  server = await startServer();
  const [ann, bob] = [await newPlayer(), await newPlayer(PHONE)];
  // The site's files stay at hand while the server is down, as the service worker keeps them.
  for (const page of [ann, bob])
    await page.route("**/assets/*", (route) =>
      route.fulfill({ path: `dist/site${new URL(route.request().url()).pathname}` }),
    );
  await ann.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  const address = await inviteForDays(ann);
  const goHome = (page) => page.locator(".page-logo").click();
  const openTurn = (page, name) =>
    page.getByRole("article", { name: "Naval Battle" }).getByRole("link", { name }).click();
  await goHome(ann);

  await server.restart({ daysLater: 2 });
  await takeSeat(bob, "Bob", address);
  await placeAtRandom(bob);
  await expect(bob.getByText(/^Ann has until/)).toBeVisible();
  await goHome(bob);
  // Ann's page learns of it by itself.
  await expect(ann).toHaveTitle("(1) Your turn · Quadrille");
  expect(await ann.evaluate("badge")).toBe(1);

  for (const [daysLater, page] of [
    [4.5, ann],
    [7, bob],
  ]) {
    await server.restart({ daysLater });
    await comeBack(page);
    await openTurn(page, "Your turn");
    if (page === ann) await placeAtRandom(ann);
    await expect(yourTurn(page)).toBeVisible();
    await fire(page);
    await expect(page).toHaveTitle("Naval Battle · Quadrille");
    await goHome(page);
  }

  await server.restart({ daysLater: 10.1 });
  const finished = bob.getByRole("region", { name: "Online matches" }).getByRole("link", { name: /You won/ });
  await finished.tap();
  await expect(resultHeading(bob)).toHaveText("You win!");
  await expect(bob.locator(".end-outcome")).toContainText("You lead 1–0Rating 1662? (+162)");
  await link(bob, "Scores").tap();
  await expect(bob.getByRole("region", { name: "Ratings on this server" }).getByRole("listitem")).toHaveText([
    /Bob.*1662/,
    /Ann.*1338/,
  ]);

  await goHome(bob);
  await button(bob, "Challenge Ann: Naval Battle").tap();
  await expect(heading(bob, "Challenge sent to Ann")).toBeVisible();
  await comeBack(ann);
  await openTurn(ann, "Challenge!");
  await expect(heading(ann, "Bob challenges you")).toBeVisible();
  await expectAccessible(ann);
  await button(ann, "Accept").click();
  for (const page of [ann, bob]) await expect(button(page, "Random")).toBeVisible();
});

test("a private server asks for its code once", { tag: "@phone" }, async ({ page }) => {
  server = await startServer("--access-code", "sesame");
  await page.goto(`${server.url}#/naval/online`);
  await page.getByLabel("Access code").fill("barley");
  await button(page, "Enter").tap();
  await expect(page.getByRole("alert")).toHaveText("That is not this server’s access code.");
  await page.getByLabel("Access code").fill("Sesame");
  await button(page, "Enter").tap();
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Invite friends").tap();
  await expect(page.getByText("Free seat")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Free seat")).toBeVisible();
});

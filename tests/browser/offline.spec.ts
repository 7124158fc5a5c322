// Browser tests of the service worker: playing with no network, and switching to a new release.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { button, fastForwardUntil, link, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { fireAtOpenCells, placeAtRandom } from "./testing/naval.ts";

const PATH = "/some/folder/";
/**
 * Added to the service worker, this tells the page of each notification and badge in place of showing it. Chromium's
 * headless shell has neither, and the full browser sometimes fails to list a notification.
 */
const REPORT_ALERTS = `
  const alerts = new BroadcastChannel("alerts");
  self.registration.showNotification = async (title, { data, tag }) => alerts.postMessage({ title, data, tag });
  navigator.setAppBadge = async (badge) => alerts.postMessage({ badge });`;

/** Serves the built site from a sub-folder, as a static host would. Changing `release` simulates a new release. */
async function hostSite() {
  const files = sirv("dist/site", { dev: true });
  const host = { release: 1 };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    if (request.url !== "/service-worker.js") return files(request, response);
    response.setHeader("Content-Type", "text/javascript");
    response.end(`${readFileSync("dist/site/service-worker.js")}\n${REPORT_ALERTS}\nself.release = ${host.release};`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${PATH}`, stop });
}

async function visit(page, url) {
  await page.clock.install();
  await page.goto(url);
  await expect(page.getByRole("article").first()).toBeVisible();
  await page.clock.fastForward(5000);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test.use({ serviceWorkers: "allow" });

test("from a static host's folder, it installs, and after one visit every game plays with no network", {
  tag: "@laptop",
}, async ({ page, context }) => {
  const host = await hostSite();
  await visit(page, host.url);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.stop();

  await page.reload();
  for (const [language, play, roll, field] of [
    ["FR", "Jouer", "Lancer les dés", "Votre mot"],
    ["EN", "Play", "Roll the dice", "Your word"],
  ]) {
    await press(button(page, language));
    await expect(link(page, play).first()).toBeVisible();
    for (const card of await page.getByRole("article").all()) {
      await press(link(card, play));
      await expect(page.locator(".stage :is([role=grid], canvas)").first()).toBeAttached();
      await page.goBack();
      await expect(card).toBeVisible();
    }
    await page.goto(`${host.url}#/words/new`);
    await press(button(page, roll));
    await expect(page.getByRole("textbox", { name: field })).toBeVisible();
    await page.goBack();
  }
  await page.goto(`${host.url}#/naval/new`);
  await placeAtRandom(page);
  await fireAtOpenCells(page, 2);
  await fastForwardUntil(page, page.getByText("Turn 3"));
});

test("a new release waits until the player is back on the home page, with no match in another tab", {
  tag: "@laptop",
}, async ({ page, context }) => {
  const host = await hostSite();
  await visit(page, host.url);
  const waiting = (tab) =>
    tab.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null).catch(() => "loading");
  await page.goto(`${host.url}#/naval/new`);
  await placeAtRandom(page);
  host.release = 2;
  await page.evaluate(async () => {
    window.untouched = true;
    await (await navigator.serviceWorker.getRegistration()).update();
  });
  await expect.poll(() => waiting(page)).toBe(true);

  const other = await context.newPage();
  await other.goto(host.url);
  await expect(other.getByRole("article").first()).toBeVisible();
  await fireAtOpenCells(page, 2);
  expect([await waiting(page), await page.evaluate(() => window.untouched)]).toEqual([true, true]);
  await other.close();

  const reloaded = page.waitForEvent("load");
  await press(link(page, "Home"));
  await reloaded;
  expect(await waiting(page)).toBe(false);
  await expect(page.getByRole("link", { name: /Continue/ })).toBeVisible();
  host.stop();
});

test("a push asks for a badge, and for a notification that leads to its match and is tagged with it", {
  tag: "@laptop",
}, async ({ page, context }) => {
  const host = await hostSite();
  const devTools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations }) => registrations[0] && resolve(registrations[0]),
    ),
  );
  await devTools.send("ServiceWorker.enable");
  await visit(page, host.url);
  const { registrationId } = await registered;
  await page.evaluate(() => {
    window.alerts = [];
    window.channel = new BroadcastChannel("alerts");
    window.channel.onmessage = ({ data }) => window.alerts.push(data);
  });
  const data = JSON.stringify({
    title: "Your turn",
    body: "Naval Battle · Bob",
    game: "naval",
    match: "0123",
    waiting: 2,
  });
  await devTools.send("ServiceWorker.deliverPushMessage", { origin: new URL(host.url).origin, registrationId, data });
  await expect
    .poll(() => page.evaluate(() => window.alerts))
    .toEqual([{ title: "Your turn", data: `${host.url}#/naval/online/0123`, tag: "0123" }, { badge: 2 }]);
  host.stop();
});

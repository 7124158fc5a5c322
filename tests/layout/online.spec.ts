// The layout of the screens of online play.
import { Api } from "../../src/protocol/api.ts";
import { TestClient } from "../testing/test-client.ts";
import { expectCleanLayout, KEYBOARD_OPEN, test } from "./testing/check.ts";

test("from an invitation to the end of an online match", async ({ site }) => {
  await site.press("Rejoindre avec un code");
  await site.waitFor("dialog input");
  await expectCleanLayout(site, "join with a code", [KEYBOARD_OPEN]);
  await site.press("Fermer");
  await site.go("/naval/online", "dialog input");
  await site.fill("dialog input", "Anne-Charlotte");
  await site.driver.run(() => document.querySelectorAll("dialog [type=radio]")[1].click());
  // The longest clock, so that it cannot run out during the test.
  await site.fill(
    "dialog select",
    String(await site.driver.run(() => document.querySelector("dialog select").length - 1)),
  );
  await site.press("Inviter des amis");
  await site.waitFor(".qr-code");
  await expectCleanLayout(site, "lobby");
  await site.press("Robot expert");
  await site.waitFor(".stage .board");
  await expectCleanLayout(site, "online match");
  await site.press("Joueurs");
  await expectCleanLayout(site, "online players");
  await site.press("Fermer");
  const match = await site.driver.run(() => location.hash.slice(1));
  await site.go("/", ".today a");
  await site.waitFor(".unfinished-matches");
  await expectCleanLayout(site, "home with an online match");
  await site.go(match, ".stage");
  for (const step of ["Réglages", "Abandonner la partie", "Oui, abandonner"]) await site.press(step);
  await site.waitFor(".end");
  await expectCleanLayout(site, "online end");
});

test("a ranked run", async ({ site }) => {
  await site.go("/chainshot/online", "dialog input");
  await site.fill("dialog input", "Anne-Charlotte");
  await site.press("Partie classée");
  await site.waitFor(".stage .board");
  await expectCleanLayout(site, "ranked run");
});

test("a profile, a challenge and a match with days per move", async ({ site }) => {
  await site.go("/naval/online", "dialog input");
  await site.fill("dialog input", "Anne-Charlotte");
  await site.driver.run(() => document.querySelector("dialog [role=switch]").click());
  await site.press("Inviter des amis");
  await site.waitFor(".qr-code");
  const match = await site.driver.run(() => location.hash.split("/").at(-1));
  const api = new Api(process.env.PLAYWRIGHT_TEST_BASE_URL);
  const rival = await new TestClient(api, match).arrived();
  await rival.send({ type: "sit", name: "Jean-Baptiste de la Tour", rated: true });
  await site.waitFor(".stage .board");
  await expectCleanLayout(site, "match with days per move");
  await rival.send({ type: "resign" });
  await site.waitFor(".end-outcome .golden");
  await rival.send({ type: "rematch" });
  const { seating } = await rival.until(({ seating }) => seating.rematch);
  rival.leave();
  await site.go(`/naval/online/${seating.rematch}`, ".lobby form");
  await expectCleanLayout(site, "challenge");
  await site.go("/", ".game-card-turn");
  await site.waitFor(".rival-initial");
  await expectCleanLayout(site, "home with a challenge and a rival");
  await site.go("/naval/online", 'dialog select[aria-label="Inviter"]');
  await expectCleanLayout(site, "online dialog with a rival", [KEYBOARD_OPEN]);
  await site.go("/me", ".own-rating");
  await expectCleanLayout(site, "profile");
  await site.press("Continuer sur un autre appareil");
  await site.waitFor(".qr-code");
  await expectCleanLayout(site, "link code");
  await site.press("Fermer");
  await site.go("/me/link/BCD-FGH-JKL", ".notice-card form");
  await expectCleanLayout(site, "link this device");
});

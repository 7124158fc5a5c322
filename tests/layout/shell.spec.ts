// The layout of the pages that all games share: home, ladders, saved matches, scores, settings, files and errors.
import { readFileSync } from "node:fs";
import { expectCleanLayout, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";

const sample = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** Adds matches as a backup does, so that they count as the player's own. */
async function restore(site, records) {
  const backup = JSON.parse(sample("stored/backup-1.json"));
  const matches = records.map((record) => ({ ...backup.matches[0], record }));
  await site.drop(JSON.stringify({ ...backup, matches }));
  await site.waitFor("h2", "Sauvegarde restaurée");
  await site.press("Fermer");
}

test("a first visit", async ({ site }) => {
  await site.waitFor(".today a");
  await site.waitFor(".waiting .button:not(.pending)");
  await expectCleanLayout(site, "home");
  await site.press("Réglages");
  await expectCleanLayout(site, "settings");
  await site.press("Fermer");
  await site.go("/games", ".notice-card");
  await expectCleanLayout(site, "no saved matches");
  await site.go("/scores", "main .card");
  await site.waitFor("h1", "Scores");
  await expectCleanLayout(site, "no scores");
  await site.go("/credits", "main");
  await site.waitFor("h1", "Crédits");
  await expectCleanLayout(site, "credits");
  await site.go("/nowhere", ".notice-card");
  await expectCleanLayout(site, "not found");
});

test("a browser with saved matches", async ({ site }) => {
  await site.drop("{}");
  await site.waitFor("[role=alert]");
  await expectCleanLayout(site, "refused file");
  await site.press("Fermer");
  await site.drop(sample("stored/backup-1.json"));
  await site.waitFor("h2", "Sauvegarde restaurée");
  await site.prefer({ language: "fr" });
  await expectCleanLayout(site, "restored backup");
  await site.press("Mes parties");
  await site.waitFor("button", "Tout supprimer");
  await expectCleanLayout(site, "saved matches");
  await site.press("Tout supprimer");
  await expectCleanLayout(site, "delete matches");
  await site.press("Fermer");
  await site.go("/", ".today a");
  await site.waitFor(".unfinished-matches");
  await expectCleanLayout(site, "home with open matches");
});

test("scores, with their progress", async ({ site }) => {
  const players = [{ name: "Anne-Charlotte" }];
  const records = await Promise.all(["one", "two"].map((seed) => playedRecord({ game: "chainshot", players, seed })));
  await restore(site, records);
  await site.go("/chainshot/scores", ".leaderboard");
  await expectCleanLayout(site, "scores");
});

test("a daily challenge that is given up", async ({ site }) => {
  await site.go("/chainshot/daily", ".tip-bubble");
  await expectCleanLayout(site, "daily start");
  await site.press("Réglages");
  await expectCleanLayout(site, "match menu");
  await site.press("Abandonner la partie");
  await expectCleanLayout(site, "give up");
  await site.press("Oui, abandonner");
  await site.waitFor("h2", "Le classement du jour");
  await expectCleanLayout(site, "daily result");
});

test("a game's page, its ladder, and a step from its start to its stars", async ({ site }) => {
  await site.prefer({ "chainshot.lesson": true, "tips.chainshot": true });
  await site.go("/panels", ".mode-card");
  await expectCleanLayout(site, "game page");
  await site.go("/chainshot/next", "dialog .star-goals");
  await expectCleanLayout(site, "step intro");
  await site.press("C’est parti");
  await expectCleanLayout(site, "step match");
  const options = { size: 8, colours: 3, clearable: true };
  const record = await playedRecord({ game: "chainshot", players: [{ name: "" }], options });
  await site.go("/", ".game-card");
  await restore(site, [record]);
  await site.go(`/chainshot/play/${record.id}`, ".end-par > dl > :nth-child(2) .icon");
  await expectCleanLayout(site, "step result");
  await site.go("/chainshot/ladder", ".ladder-steps");
  await expectCleanLayout(site, "ladder");
});

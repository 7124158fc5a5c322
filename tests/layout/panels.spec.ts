// The layout of SameGame's screens.
import { playCampaignMatch } from "../../src/games/panels/testing/bot-match.ts";
import { expectCleanLayout, LARGE_MONITOR, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";
import type { Site } from "./testing/site.ts";

const person = { name: "" };
const bot = { name: "", bot: "expert" };
const PACK = `{ "Version": 3, "Puzzle Sets": [{ "Set Name": "Les casse-tête du dimanche", "Puzzles": [
  { "Moves": 1, "Stack": "101100", "Chain Size": 2 }, { "Moves": 1, "Stack": "x" } ] }] }`;

/** Opens a match some way in, and holds it there. */
async function openMidMatch(site: Site, players: object[], options: object) {
  const until = ({ state }) => state.stacks.every(({ frame }) => frame > 900);
  await site.load(await playedRecord({ game: "panels", players, options: { level: 9, ...options }, until }));
  await site.waitFor(".pause-overlay");
  await site.stopClock();
  await site.press("Jouer");
}

test("SameGame: a first move", async ({ site }) => {
  await site.start("panels", [person], { mode: "endless" });
  await site.press("Jouer");
  await site.waitFor("h2", "Alignez");
  await site.click(".panels-raise");
  await site.waitFor(".panels-score b", "1");
});

test("SameGame: the lesson", async ({ site }) => {
  await site.go("/panels/lesson", ".panels-pointer");
  await expectCleanLayout(site, "panels lesson");
});

test("SameGame: alone, with its instructions", async ({ site }) => {
  await site.start("panels", [person], { mode: "time" });
  await site.waitFor(".pause-overlay");
  await expectCleanLayout(site, "panels instructions");
  await site.stopClock();
  await site.press("Jouer");
  await expectCleanLayout(site, "panels solo");
});

test("SameGame: against a bot", async ({ site }) => {
  await openMidMatch(site, [person, bot], { mode: "versus", bestOf: 5 });
  await expectCleanLayout(site, "panels versus", [LARGE_MONITOR]);
});

test("SameGame: two people at one screen", async ({ site }) => {
  await openMidMatch(site, [{ name: "Marie-Charlotte" }, person], { mode: "versus", bestOf: 3 });
  await expectCleanLayout(site, "panels two people");
});

test("SameGame: a finished match of the story, and the map", async ({ site }) => {
  await site.go("/panels/story", ".panels-map");
  await expectCleanLayout(site, "panels map");
  const { record, result } = playCampaignMatch("umbra", "expert", "story");
  await site.load({ ...record, result }, "replay");
  await site.stopClock();
  await expectCleanLayout(site, "panels replay");
  await site.go(`/panels/play/${record.id}`, ".end");
  await expectCleanLayout(site, "panels end");
  await site.go(`/panels/play/${record.id}/review`, ".panels-frame");
  await expectCleanLayout(site, "panels review");
  await site.go("/panels/story", ".panels-all-rivals");
  await expectCleanLayout(site, "panels ending");
  await site.press("Nacre");
  await expectCleanLayout(site, "panels rival");
});

test("SameGame: the puzzles, and one with its hint and its notes", async ({ site }) => {
  await site.go("/panels/puzzles", ".panels-puzzle-grid");
  await site.driver.run((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dimanche.json"));
    const input = Object.assign(document.querySelector("input[type=file]"), { files: transfer.files });
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, PACK);
  await site.waitFor(".panels-pack li");
  await expectCleanLayout(site, "panels puzzles");
  await site.press("", ".panels-pack li button");
  await site.press("Jouer");
  await site.press("Indice");
  await site.press("", "dialog .button.primary");
  await site.waitFor(".panels-hint");
  await expectCleanLayout(site, "panels puzzle");
  await site.press("1 champ ignoré");
  await expectCleanLayout(site, "panels puzzle notes");
});

test("SameGame: the setup and the rules", async ({ site }) => {
  await site.prefer({ "setup.panels": { options: { mode: "versus" }, players: [person, bot] } });
  await site.go("/panels/custom", ".panels-demo");
  await expectCleanLayout(site, "panels setup");
  await site.go("/panels/rules", ".legend");
  await expectCleanLayout(site, "panels rules");
});

// The layout of Sunken Island's screens, under both rule sets.
import rules from "../../src/games/island/rules/index.ts";
import { findMatch } from "../../src/kernel/testing/random-play.ts";
import { expectCleanLayout, LARGE_MONITOR, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";

const bot = (level) => ({ name: "", bot: level });
const TEAM = [{ name: "" }, bot("easy"), bot("medium"), bot("easy")];
const PEOPLE = ["Maximilien", "Anne-Sophie", "Bob", "Éléonore"].map((name) => ({ name }));
const KEYS = { game: "island", players: TEAM, options: { rules: "keys", floods: 2, keys: 2 } };
const CARDS = {
  game: "island",
  players: TEAM,
  options: { rules: "cards", roles: ["messenger", "explorer", "engineer", "navigator"] },
};
const SMALL_LAPTOPS = [
  { width: 1200, height: 750 },
  { width: 1366, height: 630 },
];

const fromTurn = (turn) => (match) => match.state.position.turn >= turn;

async function open(site, record) {
  await site.prefer({ "tips.island": true, "tips.island.cards": true });
  await site.load(record);
  await site.stopClock();
}

test("Sunken Island: a first move, with its tip", async ({ site }) => {
  await site.start("island", TEAM, { rules: "keys" });
  await site.waitFor(".tip-bubble");
  await expectCleanLayout(site, "island tip");
  await site.click("[role=gridcell]", "A2");
  await site.waitFor(".island-actions-left", "2 actions");
});

test("Sunken Island: a lesson, at its longest text", async ({ site }) => {
  await site.go("/island/cards-lesson", "[data-highlighted]");
  for (const presses of [["Donner", "Carte de la terre"], ["Sacs", "F4"], ["Finir"]]) {
    for (const name of presses) await site.press(name, "[data-highlighted]");
    await site.press("Suivant");
  }
  await site.press("Prendre", "[data-highlighted]");
  await site.waitFor(".lesson-card .button");
  await expectCleanLayout(site, "island lesson");
});

test("Sunken Island: Keys, with a hint", async ({ site }) => {
  await open(site, await playedRecord({ ...KEYS, until: fromTurn(9) }));
  await site.press("Indice");
  await site.waitFor(".island-tag.step");
  await expectCleanLayout(site, "island keys", [...SMALL_LAPTOPS, LARGE_MONITOR]);
});

test("Sunken Island: Cards, its dialogs, and a bot that speaks", async ({ site }) => {
  await open(site, await playedRecord({ ...CARDS, until: fromTurn(9) }));
  await site.press("Donner");
  await site.waitFor(".dialog-body");
  await expectCleanLayout(site, "island menu");
  await site.press("Carte", ".island-choice");
  await site.waitFor(".speech-bubble");
  await expectCleanLayout(site, "island cards", SMALL_LAPTOPS);
  await site.press("Eau", ".island-flood-rate");
  await site.waitFor(".dialog-body");
  await expectCleanLayout(site, "island details");
  await site.press("Fermer");
  await site.press("Historique");
  await site.waitFor(".dialog-body");
  await expectCleanLayout(site, "island history");
});

test("Sunken Island: a discard among four people", async ({ site }) => {
  const match = findMatch(rules, { ...CARDS, players: PEOPLE }, (match) => {
    const position = () => match.state.position;
    const mustDiscard = () => position().hands.some((hand) => hand.length > 5);
    while (!match.outcome && !mustDiscard()) {
      const move = position().drawing ? { type: "pass", window: position().draws } : { type: "end" };
      if (!match.play(match.waitingFor[0], move, 0).ok) return false;
    }
    return !match.outcome;
  });
  await open(site, match.record);
  await site.waitFor(".island-discard");
  await expectCleanLayout(site, "island discard");
});

test("Sunken Island: a request, and the pause before a draw", async ({ site }) => {
  const setup = { game: "island", options: { rules: "cards" }, players: PEOPLE.slice(0, 2) };
  const match = findMatch(rules, setup, ({ state }) => state.position.hands[1].join() === "helicopter,sandbags");
  const [cell] = match.state.position.floodDiscards;
  match.play(0, { type: "end", say: { aim: "ask-sandbags", to: 1, cell } }, 0);
  for (const window of [0, 1]) for (const seat of match.waitingFor) match.play(seat, { type: "pass", window }, 0);
  await site.prefer({ "island.asking": "always" });
  await open(site, match.record);
  await site.waitFor("button", "Jouer mes Sacs");
  await expectCleanLayout(site, "island request");
  await site.press("Pas maintenant");
  await site.waitFor(".island-tools select");
  await expectCleanLayout(site, "island pause");
});

test("Sunken Island: a finished match", async ({ site }) => {
  const record = await playedRecord(CARDS);
  await site.load(record, "replay");
  await expectCleanLayout(site, "island replay");
  await site.go(`/island/play/${record.id}`, ".end");
  await expectCleanLayout(site, "island end");
  await site.go(`/island/play/${record.id}/review`, ".review-steps");
  await expectCleanLayout(site, "island review");
});

test("Sunken Island: the setup and the rules", async ({ site }) => {
  await site.prefer({ "setup.island": { options: KEYS.options, players: TEAM } });
  await site.go("/island/custom", ".choices");
  await expectCleanLayout(site, "island keys setup");
  await site.press("Cartes", "label");
  await site.waitFor(".island-shapes");
  await expectCleanLayout(site, "island cards setup");
  await site.go("/island/rules", ".legend");
  await expectCleanLayout(site, "island rules");
});

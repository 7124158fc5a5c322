// The layout of Hidden Words' screens.
import { expectCleanLayout, KEYBOARD_OPEN, LARGE_MONITOR, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";
import type { Site } from "./testing/site.ts";

const you = { name: "" };
const bots = (...levels: string[]) => levels.map((bot) => ({ name: "", bot }));
const duel = { game: "words", options: { mode: "duel", language: "fr", rounds: 2, cancel: true } };
const five = { ...duel, players: [you, ...bots("easy", "easy", "medium", "expert")] };

async function resume(site: Site, record) {
  await site.prefer({ "tips.words": true });
  await site.load(record);
  await site.waitFor(".pause-overlay");
  await site.stopClock();
  await site.press("Reprendre");
}

test("Hidden Words: a first move, with its tips", async ({ site }) => {
  await site.start("words", [you, ...bots("medium")], { language: "fr" });
  await site.waitFor(".words-action .button");
  await site.stopClock();
  await expectCleanLayout(site, "words before the roll");
  await site.click(".words-action .button");
  await site.fill(".words-field input", "anticonstitution");
  await site.press("Valider");
  await site.waitFor(".prompt-refusal");
  await expectCleanLayout(site, "words refusal", [KEYBOARD_OPEN]);
});

test("Hidden Words: the lesson", async ({ site }) => {
  await site.go("/words/lesson", "[data-highlighted]");
  await site.press("Lancer les dés");
  for (const word of ["pie", "cou"]) {
    await site.press("Suivant", ".lesson-card button");
    await site.waitFor("[data-cell][data-highlighted]");
    await site.fill(".words-field input", word);
    await site.press("Valider");
  }
  await site.waitFor(".lesson-card.done button");
  await expectCleanLayout(site, "words lesson");
});

test("Hidden Words: a duel of five", async ({ site }) => {
  await resume(site, await playedRecord({ ...five, until: ({ length }) => length > 35 }));
  await expectCleanLayout(site, "words duel", [KEYBOARD_OPEN, LARGE_MONITOR]);
});

test("Hidden Words: a duel of eight, between rounds", async ({ site }) => {
  const players = [
    { name: "Marie-Charlotte" },
    ...bots("easy", "easy", "medium", "medium", "expert", "expert", "expert"),
  ];
  const until = ({ state }) => state.turns.length > 0 && state.turns.every(({ missed }) => missed);
  await resume(site, await playedRecord({ ...duel, options: { ...duel.options, size: 5 }, players, until }));
  await expectCleanLayout(site, "words recap");
  await site.press("", ".words-chips button");
  await site.waitFor("dialog .words-senses, dialog .words-meaning p", "");
  await expectCleanLayout(site, "words meaning");
});

test("Hidden Words: a bot's turn", async ({ site }) => {
  const until = ({ state }) => state.turns[1]?.found.length > 4;
  const players = [you, ...bots("expert")];
  await resume(site, await playedRecord({ game: "words", players, options: { language: "fr", turns: 2 }, until }));
  await expectCleanLayout(site, "words bot");
});

test("Hidden Words: solo, with no clock", async ({ site }) => {
  await site.prefer({ "tips.words": true });
  await site.start("words", [you], { mode: "solo", timed: false, language: "fr" });
  await site.press("Lancer");
  await site.waitFor(".words-field");
  await expectCleanLayout(site, "words solo", [KEYBOARD_OPEN]);
});

test("Hidden Words: a finished match", async ({ site }) => {
  const record = await playedRecord(five);
  await site.load(record, "replay");
  await site.fill(".replay-bar input[type=range]", "40");
  await site.waitFor(".words-tray");
  await expectCleanLayout(site, "words replay");
  await site.go(`/words/play/${record.id}`, ".words-review");
  await expectCleanLayout(site, "words end");
  await site.go(`/words/play/${record.id}/review`, ".words-answers");
  await expectCleanLayout(site, "words review");
});

test("Hidden Words: the setup, the rules and the solver", async ({ site }) => {
  await site.go("/words/custom", ".field");
  await expectCleanLayout(site, "words setup");
  await site.go("/words/rules", ".legend");
  await expectCleanLayout(site, "words rules");
  await site.go("/words/solver", ".words-answers .pill");
  await expectCleanLayout(site, "words solver");
});

test("Hidden Words: a sheet to print", async ({ site }) => {
  await site.go("/words/print", ".words-sheet-answers");
  await expectCleanLayout(site, "words sheet");
});

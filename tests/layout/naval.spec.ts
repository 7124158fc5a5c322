// The layout of Naval Battle's screens.
import { expectCleanLayout, LARGE_MONITOR, test } from "./testing/check.ts";
import { navalRecord, OPENING } from "./testing/naval.ts";
import { playedRecord } from "./testing/records.ts";

const YOU = { name: "" };
const AGAINST_EXPERT = [YOU, { name: "", bot: "expert" }];
/** A phone whose browser shows its bars. */
const SHORT_PHONE = { width: 390, height: 720 };
const MOST_PIECES = { carrier: 1, cruiser: 1, destroyer: 3, submarine: 2, torpedoBoat: 2, island: true };

test("Naval Battle: the lesson", async ({ site }) => {
  await site.go("/naval/lesson", ".naval-random[data-highlighted]");
  await expectCleanLayout(site, "naval lesson placement");
  await site.press("Au hasard");
  await site.press("Lancer la bataille");
  await site.waitFor(".lesson-card.done");
  await expectCleanLayout(site, "naval lesson");
});

test("Naval Battle: a first move, in practice, and its hint", async ({ site }) => {
  await site.prefer({ "tips.naval.practice": true });
  await site.start("naval", [YOU], { mode: "practice" });
  await site.click(".naval-main [role=gridcell]", "E5");
  await site.waitFor('.naval-main [aria-label^="E5,"]:not([aria-label="E5, mer"])');
  await site.press("Indice");
  await site.press("Voir l’indice");
  await site.waitFor(".naval-heat");
  await expectCleanLayout(site, "naval practice");
});

test("Naval Battle: placing a fleet, with a tip", async ({ site }) => {
  await site.start("naval", AGAINST_EXPERT);
  await site.waitFor(".tip-bubble");
  await site.press("B2");
  await expectCleanLayout(site, "naval placement", [SHORT_PHONE]);
});

test("Naval Battle: two people place the most pieces", async ({ site }) => {
  await site.prefer({ "tips.naval": true });
  const options = { ...MOST_PIECES, bomb: 3, sonar: 3, blackHole: 3, tornado: 3 };
  await site.prefer({ "setup.naval": { options, players: [{ name: "Marie-Charlotte" }, { name: "Maximilien" }] } });
  await site.go("/naval/new", ".stage .notice-card");
  await expectCleanLayout(site, "naval hand-over");
  await site.press("C’est moi");
  await site.press("Au hasard");
  await expectCleanLayout(site, "naval most pieces");
});

test("Naval Battle: a battle, a trap and the history", async ({ site }) => {
  await site.prefer({ "tips.naval": true });
  await site.load(navalRecord(AGAINST_EXPERT, OPENING));
  await site.stopClock();
  await expectCleanLayout(site, "naval battle", [SHORT_PHONE, LARGE_MONITOR]);
  await site.press("J10");
  await site.waitFor(".naval-trap-notice");
  await expectCleanLayout(site, "naval tornado");
  await site.press("Historique");
  await site.waitFor("dialog .history");
  await expectCleanLayout(site, "naval history");
});

test("Naval Battle: a finished match on the island", async ({ site }) => {
  const record = await playedRecord({ game: "naval", players: AGAINST_EXPERT, options: { island: true } });
  await site.load(record, "replay");
  await site.fill(".replay-bar input[type=range]", "60");
  await expectCleanLayout(site, "naval replay");
  await site.go(`/naval/play/${record.id}`, ".end");
  await expectCleanLayout(site, "naval end");
});

test("Naval Battle: a review", async ({ site }) => {
  await site.load(await playedRecord({ game: "naval", players: AGAINST_EXPERT, options: { size: 7 } }), "review");
  await site.fill(".review-steps input", "8");
  await expectCleanLayout(site, "naval review");
});

test("Naval Battle: the setup and the rules", async ({ site }) => {
  await site.go("/naval/custom", ".naval-choice");
  await expectCleanLayout(site, "naval setup");
  await site.go("/naval/rules", ".legend");
  await expectCleanLayout(site, "naval rules");
});

test("Naval Battle: aiming a salvo", async ({ site }) => {
  await site.prefer({ "tips.naval": true });
  const options = { salvo: true, apart: true, bomb: 0, sonar: 0 };
  await site.load(
    await playedRecord({ game: "naval", players: AGAINST_EXPERT, options, until: ({ length }) => length > 9 }),
  );
  await site.press("", '.naval-main [aria-label$=", mer"]');
  await site.waitFor(".naval-salvo-number");
  await expectCleanLayout(site, "naval salvo");
});

// The layout of Chain Shot's screens.
import { expectCleanLayout, LARGE_MONITOR, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";

const you = [{ name: "" }];
const small = { game: "chainshot", players: you, options: { size: 8 } };

test("Chain Shot: a first move, on a wide board of seven colours", async ({ site }) => {
  await site.start("chainshot", you, { rows: ["RRRRGBYVOPGB", "GBYVOPGGYVOP", "BYVOPGBYVOPG"] });
  await expectCleanLayout(site, "chainshot wide");
  await site.prefer({ "tips.chainshot": true });
  await site.click('[data-cell="0"]');
  await site.waitFor('[data-cell="0"]', "A1, vide");
});

test("Chain Shot: the largest board, and a hint", async ({ site }) => {
  await site.start("chainshot", you);
  await expectCleanLayout(site, "chainshot match");
  await site.prefer({ "tips.chainshot": true });
  await site.press("Indice");
  await site.waitFor(".dialog-body");
  await expectCleanLayout(site, "chainshot unrank");
  await site.press("Non merci");
  await site.load(await playedRecord({ ...small, until: ({ length }) => length > 5 }));
  await site.press("Indice");
  await site.waitFor(".chainshot-ring");
  await expectCleanLayout(site, "chainshot hint", [LARGE_MONITOR]);
  await site.press("Historique");
  await site.waitFor(".dialog-body");
  await expectCleanLayout(site, "chainshot history");
});

test("Chain Shot: a finished match", async ({ site }) => {
  const record = await playedRecord(small);
  await site.load(record, "replay");
  await expectCleanLayout(site, "chainshot replay");
  await site.go(`/chainshot/play/${record.id}`, ".chainshot-end");
  await expectCleanLayout(site, "chainshot end");
  await site.go(`/chainshot/play/${record.id}/review`, ".chainshot-pair");
  await expectCleanLayout(site, "chainshot review");
});

test("Chain Shot: the setup and the rules", async ({ site }) => {
  await site.go("/chainshot/custom", ".field");
  await expectCleanLayout(site, "chainshot setup");
  await site.go("/chainshot/rules", ".legend");
  await expectCleanLayout(site, "chainshot rules");
});

test("Chain Shot: the lesson", async ({ site }) => {
  await site.go("/chainshot/lesson", "[data-highlighted]");
  await site.press("", "[data-highlighted]");
  await site.waitFor(".lesson-card .button");
  await expectCleanLayout(site, "chainshot lesson");
});

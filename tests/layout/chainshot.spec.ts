// The layout of Chain Shot's screens.
import { expectCleanLayout, test } from "./testing/check.ts";
import { playedRecord } from "./testing/records.ts";

const setup = { game: "chainshot", players: [{ name: "" }] };

test("Chain Shot: a first move", async ({ site }) => {
  await site.start("chainshot", setup.players);
  await expectCleanLayout(site, "chainshot match");
});

test("Chain Shot: a finished match", async ({ site }) => {
  const record = await playedRecord(setup);
  await site.load(record, "replay");
  await expectCleanLayout(site, "chainshot replay");
  await site.go(`/chainshot/play/${record.id}`, ".end");
  await expectCleanLayout(site, "chainshot end");
});

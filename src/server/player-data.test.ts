import { expect, test } from "vitest";
import { eventDelivery } from "./matches/finished-log/delivery.ts";
import { playerData } from "./player-data.ts";
import { feature as rivals } from "./rivals/feature.ts";
import { openTestStore } from "./testing/database.ts";

test("an erasure waits for a reader that has the player's match in hand", async () => {
  const { db, store, person, addMatch } = await openTestStore();
  const seats = [await person("Ada"), await person("Bob")];
  await (await addMatch("naval", seats)).finish({ result: "won", placing: 1 }, { result: "lost", placing: 2 });
  let erasing: Promise<void> | undefined;
  const read = async (event, transaction) => {
    erasing = db.transaction().execute((other) => playerData.erase(other, seats[1].player));
    // These queries give the erasure every chance to overtake the reader, on a database with several connections.
    for (let query = 0; query < 200; query++) await transaction.selectFrom("players").select("id").execute();
    await rivals.matchFinishedReader.read(event, transaction);
  };
  const errors = [];
  const readers = [{ ...rivals.matchFinishedReader, read }];
  await eventDelivery({ db, damage: store.damage, readers, onError: (error) => errors.push(error) })();
  await expect(erasing).resolves.toBeUndefined();
  expect([errors, await db.selectFrom("rivals").selectAll().execute()]).toEqual([[], []]);
});

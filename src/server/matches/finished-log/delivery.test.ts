import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { entryAt, openTestStore } from "../../testing/database.ts";
import { eventDelivery } from "./delivery.ts";

/** A database with a table `reads`, in which a reader notes each event. A second read would be a second row. */
async function setUp() {
  const first = await openTestStore();
  await sql`create table reads (reader text, match text, position integer)`.execute(first.db);
  const seats = [await first.person()];
  const finishOne = async ({ addMatch } = first) => {
    const { id, finish } = await addMatch("panels", seats);
    await finish({});
    return id;
  };
  const readBy = async (name) =>
    (await sql`select match from reads where reader = ${name} order by position`.execute(first.db)).rows.map(
      ({ match }) => match,
    );
  return { first, finishOne, readBy };
}

function notingReader(name, afterRead = (_event) => {}) {
  return {
    name,
    async read(event, transaction) {
      await sql`insert into reads select ${name}, ${event.match}, count(*) from reads`.execute(transaction);
      afterRead(event);
    },
  };
}

const deliveryOn = ({ db, store }, readers, onError = (error) => expect.fail(error.stack)) =>
  eventDelivery({ db, damage: store.damage, readers, onError });

test("an event names the match, and each seat with its result", async () => {
  const process = await openTestStore();
  const ann = await process.person();
  const { id, finish } = await process.addMatch("naval", [ann, { name: "", bot: "easy" }], { options: { size: 8 } });
  await finish({ result: "won", placing: 1, score: 30 }, { result: "lost", placing: 2, gaveUp: true });
  const read = vi.fn();
  await deliveryOn(process, [{ name: "one", read }])();
  expect(read.mock.calls.map(([event]) => event)).toEqual([
    {
      match: id,
      game: "naval",
      options: expect.objectContaining({ size: 8 }),
      ranked: false,
      quick: false,
      rated: false,
      time: expect.any(Number),
      seats: [
        {
          person: { player: ann.player, nameId: expect.any(String) },
          result: "won",
          placing: 1,
          score: 30,
          gaveUp: false,
        },
        { bot: "easy", result: "lost", placing: 2, gaveUp: true },
      ],
    },
  ]);
});

test("a last move that is not stored leaves no event", async () => {
  const { first, readBy } = await setUp();
  const [takenOver, wrong] = [
    await first.addMatch("panels", [await first.person()]),
    await first.addMatch("panels", [await first.person()]),
  ];
  await first.store.takeOver(takenOver.id, "second");
  expect(await takenOver.finish({})).toBe("taken-over");
  await expect(wrong.setStatus("over", { entries: [entryAt(0), entryAt(0)], results: [] })).rejects.toThrow();
  await deliveryOn(first, [notingReader("one")])();
  expect(await readBy("one")).toEqual([]);
});

test("with two processes finishing matches and delivering at once, each reader gets each event once, in order", async () => {
  const { first, finishOne, readBy } = await setUp();
  const processes = [first, await openTestStore(first.settings)];
  const deliveries = processes.map((process) => deliveryOn(process, [notingReader("one"), notingReader("two")]));
  await Promise.all(
    Array.from({ length: 50 }, async (_, index) => {
      await finishOne(processes[index % 2]);
      await Promise.all(deliveries.map((deliver) => deliver()));
    }),
  );
  const log = await first.db.selectFrom("match_finished_events").select("match").orderBy("sequence").execute();
  expect(log).toHaveLength(50);
  for (const name of ["one", "two"]) expect(await readBy(name)).toEqual(log.map(({ match }) => match));
});

test("a reader that dies halfway keeps nothing, holds up no other, and reads the same events again", async () => {
  const { first, finishOne, readBy } = await setUp();
  const matches = [await finishOne(), await finishOne()];
  const dying = notingReader("one", ({ match }) => match === matches[1] && expect.fail("killed"));
  const onError = vi.fn();
  const deliver = deliveryOn(first, [dying, notingReader("two")], onError);
  expect([await deliver(), await deliver(), onError.mock.calls.length]).toEqual([false, false, 1]);
  expect([await readBy("one"), await readBy("two")]).toEqual([[], matches]);

  const restarted = await openTestStore(first.settings);
  expect(await deliveryOn(restarted, [notingReader("one"), notingReader("two")])()).toBe(true);
  expect([await readBy("one"), await readBy("two")]).toEqual([matches, matches]);
});

test("a new reader starts from the oldest event, and passes over a damaged or deleted match", async () => {
  const { first, finishOne, readBy } = await setUp();
  const matches = [];
  for (let count = 0; count < 25; count++) matches.push(await finishOne());
  await first.db.deleteFrom("matches").where("id", "=", matches.shift()).execute();
  await first.db.updateTable("matches").set({ options: "" }).where("id", "=", matches.pop()).execute();
  expect(await deliveryOn(first, [notingReader("late")])()).toBe(true);
  expect([await readBy("late"), first.damaged.length]).toEqual([matches, 1]);
});

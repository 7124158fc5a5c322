// Days per move and Web Push, on a server whose calendar is moved on. `npm run test:cluster` runs these again on PostgreSQL.

import { afterAll, expect, test } from "vitest";
import { DAY_MS } from "../../src/kernel/calendar.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { disconnectAll } from "../testing/test-client.ts";
import { beat, POLL, startMatch, startTestServer } from "./people.ts";
import { startPushStandIn } from "./push-stand-in.ts";

const service = await startPushStandIn();
const { server, db, device } = await startTestServer("--push-contact", "mailto:host@example.org", "--keep-days", 1);
const restart = (daysLater) => server.restart({ daysLater, outside: service.url });
await restart();
afterAll(service.close);

async function subscribe(one, language, ...answer) {
  const browser = service.subscribe(...answer);
  await one.call("me");
  expect(await one.call("me/push", { language, subscription: browser.subscription })).toEqual({});
  return browser;
}

test("a subscription at any other address than a known push service is refused", async () => {
  const ann = device();
  await ann.call("me");
  const subscription = { ...service.subscribe().subscription, endpoint: service.url };
  expect(await ann.call("me/push", { subscription })).toBe("unknown-push-service");
});

test("a challenge is pushed to each device, a dead subscription is dropped, and a redirect is not followed", async () => {
  const [ann, bob, ...others] = [device("Ann"), device("Bob"), device(), device()];
  await beat(ann, bob);
  for (const other of others) await other.call("me/adopt", await bob.call("me/link"));
  const target = service.subscribe();
  const redirect = { Location: service.url + encodeURIComponent(target.subscription.endpoint) };
  const [live, dead, moved] = [
    await subscribe(bob, "fr"),
    await subscribe(others[0], "en", 410),
    await subscribe(others[1], "en", 307, redirect),
  ];
  const { id: match } = await ann.call("challenges", {
    name: "Ann",
    game: "naval",
    days: 14,
    rival: (await bob.call("me")).id,
  });

  await expect.poll(() => [live, dead, moved].map(({ received }) => received.length), POLL).toEqual([1, 1, 1]);
  const { key } = accepted(await ann.api.request("GET /api/push", {}));
  expect(live.received).toEqual([
    {
      title: "On vous lance un défi",
      body: "Bataille navale · Ann",
      game: "naval",
      match,
      waiting: 1,
      authorization: expect.stringContaining(`k=${key}`),
    },
  ]);
  const endpoints = async () => (await bob.call("me/export")).pushSubscriptions.map(({ endpoint }) => endpoint).sort();
  await expect.poll(endpoints, POLL).toEqual([live, moved].map(({ subscription }) => subscription.endpoint));
  await expect.poll(() => server.log, POLL).toContain("did not take a notification");
  expect(target.received).toEqual([]);
});

test("a match outlasts restarts and --keep-days with no room, and its deadline falls with nobody there", async () => {
  const [ann, bob] = [device("Ann"), device("Bob")];
  const [first] = await startMatch(ann, bob, { days: 3, rated: true });
  const { match } = first;
  const unanswered = await ann.create({ days: 3 });
  const phone = await subscribe(bob, "en");
  const titles = () => phone.received.map(({ title }) => title);
  const listed = async (one) => (await one.call("mine")).find(({ id }) => id === match);
  disconnectAll();
  await expect.poll(() => server.metric("quadrille_rooms"), POLL).toBe(0);

  await restart(2.5);
  const back = await ann.join(match);
  for (const type of ["start", "end"]) expect(await back.move({ type })).toBeUndefined();
  back.leave();
  await expect.poll(titles, POLL).toEqual(["Your turn"]);
  const { yourTurn, dueDate } = await listed(bob);
  expect([yourTurn, Math.round((2 * (dueDate - Date.now())) / DAY_MS) / 2]).toEqual([true, 5.5]);

  await restart(5.6);
  await expect.poll(titles, POLL).toEqual(["Your turn", "Your match is over"]);
  expect(accepted(await ann.api.record(match)).entries.filter(({ act }) => act)).toMatchObject([
    { seat: 1, act: "forfeit" },
  ]);
  expect(await ann.call("me/ratings")).toMatchObject([{ matches: 1, rating: 1662 }]);
  expect((await ann.call("mine")).map(({ id }) => id)).toContain(unanswered);
  expect(await db.selectFrom("matches").select("id").where("wake_at", "is not", null).execute()).toEqual([]);
});

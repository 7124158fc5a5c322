// Plays an event while its server is killed again and again, and checks that each result counts exactly once.

import { expect } from "vitest";
import { openRecord } from "../../src/catalog/open-record.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { arena, hostEvent, joinEvent, race } from "./event.ts";
import { TestClient } from "./test-client.ts";

const POLL = { timeout: 60_000 };

/** The players are shared among the `sites`. `crash(count)` kills a server and starts it again. */
export async function playEventThroughCrashes(sites, crash) {
  const host = await hostEvent(sites[0], [race("naval", { size: 8 }), arena("naval")]);
  const players = [];
  for (const [index, name] of ["Ann", "Bob", "Cy", "Di"].entries())
    players.push(await joinEvent(sites[index % sites.length], host.id, name));
  const pointsByName = async () =>
    Object.fromEntries((await host.look()).standings.map(({ name, points }) => [name, points]));

  // The race: the server dies with moves on their way. A fifth player, who never moves, keeps the round open.
  await joinEvent(sites[0], host.id, "Idle");
  await host.call("next");
  const racers = await Promise.all(players.map((player) => player.nextMatch()));
  const crashes = [];
  const onAnswer = () => {
    if (racers[0].sent.length >= 8 && crashes.length === 0) crashes.push(crash(0));
  };
  await Promise.all(racers.map((client) => client.playOn({ onAnswer })));
  await crashes[0];
  expect(await host.look()).toMatchObject({ status: "playing", round: 1 });
  await host.call("end");
  await host.call("remove-player", { number: 5 });
  const shots = racers.map(({ sent }) => sent.filter(({ refusal }) => !refusal).length);
  for (const [index, { api, match }] of racers.entries())
    expect(accepted(await openRecord(accepted(await api.record(match)))).stats.shots).toEqual([shots[index]]);
  const expected = Object.fromEntries(
    players.map(({ name }, index) => [name, 2 + shots.filter((other) => other > shots[index]).length]),
  );
  expect(await pointsByName()).toEqual(expected);

  // The arena: the server dies just after two results, and again once the next matches have begun.
  await host.call("next");
  const played = new Set();
  for (const count of [1, 2]) {
    const clients = await Promise.all(
      players.map(async (player) => {
        const { match } = await player.until(({ match }) => match && !played.has(match));
        return new TestClient(player.api, match, player.token).arrived();
      }),
    );
    if (count === 2) await crash(count);
    for (const [index, client] of clients.entries()) {
      if (played.has(client.match)) expected[players[index].name] += 2;
      else expect(await client.send({ type: "resign" })).toBeUndefined();
      played.add(client.match);
    }
    if (count === 1) await crash(count);
  }
  await expect.poll(pointsByName, POLL).toEqual(expected);
  await host.call("next");
  await crash(3);
  expect((await host.look()).status).toBe("over");
  expect(await pointsByName()).toEqual(expected);
  await expect.poll(async () => (await host.look()).highlights, POLL).toBeDefined();
}

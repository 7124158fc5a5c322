// Tests SameGame's game loop on a virtual clock: its frame rate, and that lagging screens agree with the referee.

import { expect, test } from "vitest";
import { Match } from "../../../../kernel/match.ts";
import { Chance, seedFromText, streamOf } from "../../../../kernel/random.ts";
import { accepted } from "../../../../kernel/testing/random-play.ts";
import { RAISE } from "../../rules/engine/input.ts";
import { snapshot } from "../../rules/engine/stack.ts";
import rules from "../../rules/index.ts";
import { randomInput } from "../../testing/fixtures.ts";
import { GameLoop } from "./game-loop.ts";

const FRAME_MS = 1000 / 60;

/** Simulates several screens and one referee on a virtual clock. A batch takes `lag` ticks to arrive. */
function createWorld(seats, { lag = 0, level = 7, sharedClock = false } = {}) {
  const players = Array(seats).fill({ name: "" });
  const seed = seedFromText("driver");
  const match = accepted(Match.start(rules, { game: "panels", options: { level }, players, seed }));
  const world = { match, now: 0, ticks: 0, paused: false, screens: [], inFlight: [], refusals: [] };
  const send = (seat, move) =>
    new Promise((answer) => world.inFlight.push({ due: world.ticks + lag, seat, move, answer }));
  const clientFor = (mySeats) => ({
    mySeats,
    send,
    sharedClock,
    view: JSON.parse(JSON.stringify(match.view("spectator"))),
    log: match.logFor("spectator"),
    paused: world.paused,
    result: match.outcome && { outcome: match.outcome },
    now: () => world.now,
  });
  world.publish = () => {
    for (const { loop, mySeats } of world.screens) loop.follow(clientFor(mySeats));
  };
  world.open = (...mySeats) => {
    const chance = new Chance(streamOf(seed, `input/${mySeats}`));
    const loop = new GameLoop(clientFor(mySeats), {
      read: () => (chance.happens(0.25) ? randomInput(chance) & ~RAISE : 0),
    });
    world.screens.push({ loop, mySeats });
    return loop;
  };
  world.run = (ticks, ms = FRAME_MS) => {
    for (let left = ticks; left > 0; left--) {
      world.ticks++;
      world.now += ms;
      for (const { loop } of world.screens) loop.tick();
      while (world.inFlight[0]?.due <= world.ticks) {
        const { seat, move, answer } = world.inFlight.shift();
        const { error } = match.play(seat, move, world.now);
        if (error && error.code !== "match-over") world.refusals.push(error);
        answer(error);
        world.publish();
      }
    }
  };
  world.finish = () => {
    while (!match.outcome && world.ticks < 20_000) world.run(1);
    expect(match.outcome).toBeDefined();
    world.run(120);
  };
  return world;
}

test.each([30, 60, 144])("steps at 60 Hz on a display of %i Hz, and sends every 15 frames", (hertz) => {
  const world = createWorld(1);
  const loop = world.open(0);
  world.run(2 * hertz, 1000 / hertz);
  expect(loop.stackOf(0).frame).toBeGreaterThanOrEqual(119);
  expect(loop.stackOf(0).frame).toBeLessThanOrEqual(120);
  expect(world.match.record.entries.slice(0, 3).map(({ move }) => move.to)).toEqual([15, 30, 45]);
});

test("neither a clock that is ahead at the start nor a slow frame brings a burst", () => {
  const world = createWorld(1);
  world.now = 5000;
  const loop = world.open(0);
  world.run(1, 3000);
  expect(loop.stackOf(0).frame).toBe(4);
  world.run(10);
  expect(loop.stackOf(0).frame).toBe(14);
});

test("a pause sends the keys at once, and stops play", () => {
  const world = createWorld(1);
  const loop = world.open(0);
  world.run(8, 17);
  world.paused = true;
  world.publish();
  world.run(30);
  expect([loop.stackOf(0).frame, world.match.state.stacks[0].frame]).toEqual([8, 8]);
});

test("two on one screen, and someone who joins to watch, end as the referee does", () => {
  const world = createWorld(2);
  const players = world.open(0, 1);
  world.run(500);
  const watcher = world.open();
  world.finish();
  expect(world.refusals).toEqual([]);
  for (const loop of [players, watcher]) {
    expect([0, 1].map((seat) => snapshot(loop.stackOf(seat)))).toEqual(world.match.state.stacks);
  }
});

test.each([3, 20, 90])("two screens %i frames from the referee agree on the loser's stack", (lag) => {
  const world = createWorld(2, { lag });
  const drivers = [world.open(0), world.open(1)];
  world.finish();
  const { stacks } = world.match.state;
  const loser = 1 - world.match.outcome.winners[0];
  expect(world.refusals).toEqual([]);
  expect(stacks[0].blocksSent + stacks[1].blocksSent).toBeGreaterThan(0);
  for (const loop of drivers) {
    expect({ ...snapshot(loop.stackOf(loser)), inbox: [] }).toEqual({ ...stacks[loser], inbox: [] });
  }
});

test("another's stack moves by one frame a tick, a little behind", () => {
  const world = createWorld(2, { lag: 5 });
  const [loop] = [world.open(0), world.open(1)];
  world.run(60);
  const behind = loop.stackOf(0).frame - loop.stackOf(1).frame;
  expect(behind).toBeLessThan(30);
  for (let tick = 0; tick < 100; tick++) {
    const { frame } = loop.stackOf(1);
    world.run(1);
    expect(loop.stackOf(1).frame).toBe(frame + 1);
  }
});

test("my stack waits 60 frames ahead of a silent opponent, and says so", () => {
  const world = createWorld(2);
  const loop = world.open(0);
  world.run(200);
  expect([loop.stackOf(0).frame, loop.awaited]).toEqual([60, 1]);
  world.open(1);
  world.run(30);
  expect(loop.stackOf(0).frame).toBeGreaterThan(60);
});

test("when the referee has played for me, I go on from there", () => {
  const world = createWorld(1);
  const loop = world.open(0);
  accepted(world.match.play(0, { from: 0, to: 200, changes: [] }, 0));
  world.publish();
  world.run(20);
  expect([world.match.state.stacks[0].frame, world.refusals]).toEqual([215, []]);
  expect(loop.stackOf(0).frame).toBeGreaterThan(215);
});

test("a refused batch takes my stack back to the referee's", async () => {
  const world = createWorld(1, { lag: 99 });
  const loop = world.open(0);
  world.run(20);
  world.inFlight.shift().answer({ code: "paused" });
  await Promise.resolve();
  expect(loop.stackOf(0).frame).toBe(0);
});

test("on a shared clock, a late screen skips the countdown, then makes up lost time at double speed", () => {
  const world = createWorld(1, { sharedClock: true });
  world.now = 2000;
  const loop = world.open(0);
  const lag = () => world.now / FRAME_MS - loop.stackOf(0).frame;
  world.run(2);
  expect(lag()).toBeLessThan(6);
  world.run(120);
  world.run(1, 1000);
  world.run(20);
  expect(lag()).toBeGreaterThan(30);
  world.run(40);
  expect(lag()).toBeLessThan(6);
  expect(world.refusals).toEqual([]);
});

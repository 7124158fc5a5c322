// Measures an event of 200 players behind one address: joining, getting their boards, the big screen's delay, and what
// all that does to an ordinary match beside them. The players, the big screen and that match each have a process.

import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { findGame } from "../src/catalog/games.ts";
import { accepted } from "../src/kernel/testing/random-play.ts";
import { MAX_EVENT_PLAYERS } from "../src/protocol/limits.ts";
import { hostEvent, race, visitor } from "../tests/testing/event.ts";
import { startServer } from "../tests/testing/server.ts";
import { botFor, disconnectAll, pair, TestClient } from "../tests/testing/test-client.ts";
import { percentile, round } from "./statistics.ts";

/** The first round meets a server that has just started, so its game is measured again at the end. */
const GAMES = ["words", "naval", "chainshot", "island", "words"];
const JOIN_SECONDS = 5;
const PLAY_SECONDS = 15;
/** A player moves this often, on average. */
const MOVE_MS = 3000;
const NEIGHBOUR_MOVE_MS = 50;
/** As often as the big screen asks. */
const SCREEN_MS = 400;
/** As long as a player's page waits before it asks again. */
const NEW_MATCH_PAUSE_MS = 1000;

const describe = (times) =>
  `median ${round(percentile(times, 0.5))} ms, 99th percentile ${round(percentile(times, 0.99))}, slowest ${round(Math.max(...times))} (${times.length})`;

/** Plays ordinary matches until told to stop, and reports when each move was sent and how long it took. */
async function playNeighbour(url) {
  const moves = [];
  process.on("message", () => process.send(moves, () => process.exit()));
  process.send("ready");
  for (;;) {
    const players = await pair(url);
    const onAnswer = (_, ms) => moves.push([Date.now(), ms]);
    await Promise.all(players.map((player) => player.playOn({ onAnswer, pace: () => setTimeout(NEIGHBOUR_MOVE_MS) })));
    disconnectAll();
  }
}

/** Reports when the big screen first showed each player's each score. */
async function watchScreen(url, id) {
  const seen = {};
  process.on("message", () => process.send(seen, () => process.exit()));
  process.send("ready");
  for (const screen = visitor(url, id); ; await setTimeout(SCREEN_MS)) {
    const { round, ranking } = await screen.look();
    for (const { number, score, cost } of ranking) seen[[round, number, score, cost]] ??= Date.now();
  }
}

async function startHelper(...args) {
  const child = fork(fileURLToPath(import.meta.url), args);
  await once(child, "message");
  return async () => {
    child.send("stop");
    return (await once(child, "message"))[0];
  };
}

async function joinByCode(url, host, index) {
  await setTimeout((index * JOIN_SECONDS * 1000) / MAX_EVENT_PLAYERS);
  const player = visitor(url, host.id);
  accepted(await player.api.find(host.code));
  await player.call("mine");
  const joined = await player.call("join", { name: `Pupil ${index}` });
  if (typeof joined === "string") throw new Error(`Refused: ${joined}`);
  return { ...player, ...joined };
}

/** Follows the event as a page does, and settles with a connection to the round's match, once it shows its board. */
async function getBoard(player, number, game) {
  const { match } = await player.until(({ match, event }) => match && event.round === number);
  void setTimeout(NEW_MATCH_PAUSE_MS).then(() => player.until(({ event }) => event?.status !== "playing"));
  const client = await new TestClient(player.api, match, player.token).arrived();
  if (game === "words") await client.move({ type: "start" });
  return client;
}

/** Plays until `end`. Returns when each shot of a race of Naval Battle was sent, under the key that the big screen gives it. */
async function play(client, { number }, roundNumber, end) {
  const sent = [];
  await setTimeout(Math.random() * MOVE_MS);
  while (Date.now() < end) {
    const move = await client.think();
    if (!move || move.type === "end") break;
    const time = Date.now();
    await client.move(move);
    const marks = client.state.play.view.sides?.[1].marks;
    const hits = marks?.filter((mark) => mark === "hit" || mark === "sunk").length;
    if (marks) sent.push([[roundNumber, number, hits, client.state.play.length].join(), time]);
    await setTimeout(MOVE_MS * (0.5 + Math.random()));
  }
  return sent;
}

async function measure() {
  const server = await startServer("--log-level", "warn", ...process.argv.slice(2));
  const usual = await Promise.all(
    GAMES.map(async (id) => (await findGame(id).eventRules()).default.rounds.race.options),
  );
  await botFor("words", 0, { language: "en" });
  const host = await hostEvent(
    server.url,
    GAMES.map((game, index) => race(game, usual[index])),
  );
  const [stopNeighbour, stopScreen] = [
    await startHelper("neighbour", server.url),
    await startHelper("screen", server.url, host.id),
  ];
  await setTimeout(2000);

  const start = Date.now();
  const players = await Promise.all(
    Array.from({ length: MAX_EVENT_PLAYERS }, (_, index) => joinByCode(server.url, host, index)),
  );
  console.log(
    `${players.length} players, arriving over ${JOIN_SECONDS} s, had all joined after ${round(Date.now() - start)} ms`,
  );
  console.log(`The next one is told: ${await visitor(server.url, host.id).call("join", { name: "Late" })}`);

  const shots = [];
  const starts = [];
  for (const [index, game] of GAMES.entries()) {
    const boards = players.map(async (player) => ({
      client: await getBoard(player, index + 1, game),
      time: Date.now(),
    }));
    await setTimeout(2000);
    const processorMs = async () => 1000 * (await server.metric("process_cpu_seconds_total"));
    const [serverBefore, ownBefore] = [await processorMs(), process.cpuUsage()];
    const pressed = Date.now();
    await host.call("next");
    const arrivals = await Promise.all(boards);
    starts.push([pressed, Date.now()]);
    console.log(`From the host's press to a board of ${game}: ${describe(arrivals.map(({ time }) => time - pressed))}`);
    const { user, system } = process.cpuUsage(ownBefore);
    console.log(
      `  Processor: the server ${round((await processorMs()) - serverBefore)} ms, the scripted players ${round((user + system) / 1000)}`,
    );
    const end = Date.now() + PLAY_SECONDS * 1000;
    shots.push(
      ...(await Promise.all(arrivals.map(({ client }, at) => play(client, players[at], index + 1, end)))).flat(),
    );
    await host.call("end");
    disconnectAll();
  }

  const [moves, seen] = [await stopNeighbour(), await stopScreen()];
  const delays = shots.map(([key, time]) => (seen[key] ?? Number.POSITIVE_INFINITY) - time);
  console.log(`From a player's shot to the big screen: ${describe(delays)}`);
  const timesIn = (spans) =>
    moves.flatMap(([time, ms]) => (spans.some(([from, to]) => time >= from && time - ms <= to) ? ms : []));
  console.log(`A move of the match beside them, all through: ${describe(timesIn([[start, Date.now()]]))}`);
  console.log(`  while the boards are dealt: ${describe(timesIn(starts))}`);
  await server.stop();
  process.exit();
}

const [role, ...args] = process.argv.slice(2);
await ({ neighbour: playNeighbour, screen: watchScreen }[role] ?? measure)(...args);

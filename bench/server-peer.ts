// Hosts Naval Battle on boardgame.io, another game server, so that `server.bench.ts` can compare ours with it.

import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import rules from "../src/games/naval/rules/index.ts";
import { randomSeed } from "../src/kernel/random.ts";
import { botFor } from "../tests/testing/test-client.ts";

// boardgame.io has no entry that Node can import.
const require = createRequire(import.meta.url);
const options = v.parse(rules.options, {});

/** Runs boardgame.io with our own rules and views, so that only the servers differ. It keeps its matches in memory, and stores nothing. */
export async function hostPeer() {
  const { INVALID_MOVE } = require("boardgame.io/core");
  const { Server } = require("boardgame.io/server");
  function move({ G, playerID }, given) {
    const parsed = v.safeParse(rules.move, given);
    const step = parsed.success && rules.play(G, Number(playerID), parsed.output);
    // boardgame.io freezes a state, and wants no `undefined` in it.
    return step?.ok ? { ...step.value.state, laying: step.value.state.laying ?? null } : INVALID_MOVE;
  }
  const game = {
    name: "naval",
    setup: () => rules.start(options, 2, randomSeed()),
    moves: { play: { move, client: false, redact: true } },
    turn: { maxMoves: 1 },
    playerView: ({ G, playerID }) => rules.view(G, playerID === null ? "spectator" : Number(playerID)),
    endIf: ({ G }) => rules.outcome(G),
    disableUndo: true,
  };
  const { appServer } = await Server({ games: [game], origins: [] }).run({ port: { port: 0, host: "127.0.0.1" } });
  process.on("message", () => process.send(process.cpuUsage())).on("disconnect", () => process.exit());
  process.send(`http://127.0.0.1:${appServer.address().port}/`);
}

/** A bare socket: boardgame.io's own client would take more of the processor that it shares with the server. */
async function seatAt(url, matchID, seat, post) {
  const playerID = String(seat);
  const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: "Ada" });
  const bot = await botFor("naval", seat, options);
  const socket = require("socket.io-client")(`${url}naval`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, playerID, credentials, 2);
  let { state } = await new Promise((resolve) => socket.once("sync", (_match, synced) => resolve(synced)));
  let heard = () => {};
  socket.on("update", (_match, next) => {
    state = next;
    heard();
  });
  const update = () => new Promise((resolve) => (heard = resolve));
  return {
    async playOn({ onAnswer }) {
      while (!state.ctx.gameover) {
        const start = performance.now();
        const moves = state.ctx.currentPlayer === playerID;
        if (moves) {
          const payload = { type: "play", args: [bot.decide(state.G).move], playerID, credentials };
          socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
        }
        await update();
        if (moves) onAnswer(undefined, performance.now() - start);
      }
    },
    leave: () => socket.close(),
  };
}

/** `script`, when it is given the argument `peer`, calls `hostPeer`. */
export async function startPeer(script) {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(fileURLToPath(script), ["peer"], { env, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [url] = await once(child, "message");
  async function post(path, body) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${url}games/naval/${path}`, request)).json();
  }
  return {
    async pair() {
      const { matchID } = await post("create", { numPlayers: 2 });
      return [await seatAt(url, matchID, 0, post), await seatAt(url, matchID, 1, post)];
    },
    async processorSeconds() {
      child.send("usage");
      const [{ user, system }] = await once(child, "message");
      return (user + system) / 1e6;
    },
    stop: () => child.kill(),
  };
}

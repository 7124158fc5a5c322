import { expect, vi } from "vitest";
import { botSpecFor, createBotPool } from "../../../../catalog/bot-pool.ts";
import { games } from "../../../../catalog/games.ts";
import { accepted } from "../../../../kernel/testing/random-play.ts";
import { found } from "../../../lobby/create-match.ts";
import { MatchRoom } from "../match-room.ts";

// Modules load by the real clock.
await Promise.all(games.flatMap((game) => [game.rules(), game.bots()]));
await (await games.find(({ id }) => id === "words").rules()).default.stamps.load({ language: "en" });

const botRoom = createBotPool();

export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** One match over a store in memory. Each name is a person. */
export async function openRoom(game, names, request = {}) {
  const stored = { status: "lobby", clock: 0, entries: [] };
  const store = {
    gate: () => "stored",
    find: async () => undefined,
    add: async (paper) => Object.assign(stored, { paper }),
    takeOver: async () => structuredClone(stored),
    async commit({ entries, standing, clock = stored.clock, score }) {
      const result = await store.gate();
      if (result !== "stored") return result;
      stored.entries.push(...entries.map(({ entry, ticket }) => ({ entry: JSON.parse(entry), ticket })));
      Object.assign(stored, standing, { clock, score });
      return result;
    },
  };
  const seats = names.map((name) => ({ name, player: name || undefined }));
  const { id } = accepted(await found(store, { game, options: {}, seats, ...request }));
  const services = {
    store,
    patienceMs: 120_000,
    botsFor: (match) => ({ decide: (seat, view) => botRoom.decide(id, botSpecFor(match, seat), view), close() {} }),
    onError: (error) => expect.fail(error.stack),
    async found(rematch) {
      room.rematch = rematch;
      return { ok: true, value: { id: "rematch" } };
    },
  };
  const room = { stored, store, busy: false, id, services };
  room.open = async () => {
    room.host?.close();
    room.host = accepted(
      await MatchRoom.open(id, services, { room: "room", onBusy: (busy) => (room.busy = busy), onClose() {} }),
    );
  };
  room.enter = async (player) => {
    const seen = { ticket: 0 };
    const visitor = {
      player,
      send: (update) => Object.assign(seen, JSON.parse(JSON.stringify(update))),
      responds: async () => !seen.cutOff,
      close: () => (seen.closed = true),
    };
    seen.say = async (command, ticket = ++seen.ticket) => {
      seen.answers = undefined;
      room.host.command(visitor, ticket, command);
      await wait();
      return seen.answers ? (seen.answers[0].refusal?.code ?? "ok") : "unanswered";
    };
    seen.move = (move, ticket) => seen.say({ type: "move", move }, ticket);
    seen.leave = () => room.host.leave(visitor);
    room.host.enter(visitor);
    await wait();
    return seen;
  };
  await room.open();
  room.people = [];
  for (const name of names.filter(Boolean)) room.people.push(await room.enter(name));
  return room;
}

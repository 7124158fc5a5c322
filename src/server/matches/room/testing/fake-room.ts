// A real `MatchRoom` with a fake store and fake clients, for tests that run on a fake clock.

import { expect, vi } from "vitest";
import { botSpecFor, createBotPool } from "../../../../catalog/bot-pool.ts";
import { games } from "../../../../catalog/games.ts";
import { accepted } from "../../../../kernel/testing/random-play.ts";
import { createMatch } from "../../../lobby/create-match.ts";
import { startOrRematch } from "../../../lobby/start-or-rematch.ts";
import { deal } from "../../../worker/deal.ts";
import { MatchRoom } from "../match-room.ts";

// Modules must load before a test fakes the clock.
await Promise.all(games.flatMap((game) => [game.rules(), game.bots()]));
await (await games.find(({ id }) => id === "words").rules()).default.stamps.load({ language: "en" });

const botPool = createBotPool();

export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Opens one match in a room over a store in memory. Each name is a person, and "" a free seat. */
export async function openRoom(game, names, request = {}) {
  const stored = { clock: 0, entries: [], dueDates: new Map(), notifyAt: [] };
  const store = {
    /** What the next commit comes to. A test replaces it to delay or fail a commit. */
    gate: () => "stored",
    find: async () => undefined,
    // The seed is fixed, since on some deals a match is lost before a test is done with it.
    add: async (metadata) => Object.assign(stored, { metadata: { ...metadata, seed: "0".repeat(32) } }),
    takeOver: async () => structuredClone(stored),
    async commit({ entries, settings, seats = [], chat = stored.metadata.chat, dates, clock, results }) {
      const result = await store.gate();
      if (result !== "stored") return result;
      stored.entries.push(...structuredClone(entries));
      stored.metadata = { ...stored.metadata, ...settings, chat };
      for (const { seat, occupant } of seats) stored.metadata.seats = stored.metadata.seats.with(seat, occupant);
      if (dates) stored.wakeAt = dates.wakeAt;
      for (const { seat, dueDate, notifyAt } of dates?.seats ?? []) {
        stored.notifyAt[seat] = notifyAt;
        if (dueDate) stored.dueDates.set(seat, dueDate);
        else stored.dueDates.delete(seat);
      }
      stored.clock = clock ?? stored.clock;
      if (results) room.finishes.push(results);
      return result;
    },
  };
  const seats = names.map((name) => ({ name, player: name || undefined }));
  const { id } = accepted(await createMatch(store, { game, options: {}, seats, ...request }));
  const services = {
    store,
    patienceMs: 120_000,
    dealInWorker: deal,
    filesOf: () => undefined,
    botsFor: (match) => ({ decide: (seat, view) => botPool.decide(id, botSpecFor(match, seat), view), close() {} }),
    onError: (error) => expect.fail(error.stack),
    startOrRematch: (state) => startOrRematch(state, room.createMatch, services.dealInWorker),
  };
  const room = { stored, store, busy: false, id, services, finishes: [] };
  room.createMatch = async (rematch) => {
    room.rematch = rematch;
    return { ok: true, value: { id: "rematch" } };
  };
  room.open = async () => {
    room.current?.close();
    const callbacks = { onBusy: (busy) => (room.busy = busy), onClose() {} };
    room.current = accepted(await MatchRoom.open({ match: id, room: "room" }, services, callbacks));
  };
  room.enter = async (player) => {
    const seen = { ticket: 0 };
    const client = {
      player,
      send: (update) => Object.assign(seen, JSON.parse(JSON.stringify(update))),
      responds: async () => !seen.cutOff,
      close: () => (seen.closed = true),
    };
    seen.say = async (command, ticket = ++seen.ticket) => {
      seen.answers = undefined;
      room.current.command(client, ticket, command);
      await wait();
      return seen.answers ? (seen.answers[0].refusal?.code ?? "ok") : "unanswered";
    };
    seen.move = (move, ticket) => seen.say({ type: "move", move }, ticket);
    seen.leave = () => room.current.leave(client);
    room.current.join(client);
    await wait();
    return seen;
  };
  await room.open();
  room.people = [];
  for (const name of names.filter(Boolean)) room.people.push(await room.enter(name));
  return room;
}

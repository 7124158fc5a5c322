// A scripted host and scripted players of an event, for tests and benchmarks.

import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { TestClient } from "./test-client.ts";

export const race = (game, options = {}, minutes = 30) => ({ kind: "race", game, options, minutes });
export const arena = (game, options = {}, minutes = 30) => ({ kind: "arena", game, options, minutes });

/** One browser's dealings with one event. `call` posts to one of its routes, and returns the answer or the refusal's code. */
export function visitor(site, id, token = randomSeed()) {
  const api = new Api(site, { retries: 0 });
  const call = async (action, body = {}) => {
    const reply = await api.request(`POST /api/events/:id/${action}`, { params: { id }, body: { token, ...body } });
    return reply.ok ? reply.value : reply.error.code;
  };
  /** Follows the event as a page does, until the visitor's place meets the condition. */
  const until = async (condition) => {
    let place = await call("mine");
    while (!condition(place)) {
      if (typeof place === "string") throw new Error(`The visitor's place was refused: ${place}`);
      place = await call("mine", { after: place.version });
    }
    return place;
  };
  return {
    id,
    api,
    token,
    call,
    until,
    look: async () => accepted(await api.request("GET /api/events/:id", { params: { id } })),
    /** Waits for a match other than `last`, and connects to it. */
    async nextMatch(last) {
      const { match } = await until(({ match }) => match && match !== last);
      return new TestClient(api, match, token).arrived();
    },
  };
}

/** Creates an event, and returns its host. */
export async function hostEvent(site, rounds, { token = randomSeed(), ...options } = {}) {
  const body = { token, title: "CM2 B", rounds, ...options };
  const { id, code } = accepted(await new Api(site).request("POST /api/events", { body }), "A new event");
  return { ...visitor(site, id, token), code };
}

/** Returns a new player of the event, with their `number` and `name`. */
export async function joinEvent(site, id, name) {
  const player = visitor(site, id);
  const joined = await player.call("join", { name });
  if (typeof joined === "string") throw new Error(`${name} could not join: ${joined}`);
  return { ...player, ...joined };
}

/** The players join one after another, so their numbers follow their names. */
export async function joinAll(site, id, names) {
  const players = [];
  for (const name of names) players.push(await joinEvent(site, id, name));
  return players;
}

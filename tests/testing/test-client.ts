// A scripted player or spectator for the server's tests, and shortcuts that start a match with such players.

import { findGame } from "../../src/catalog/games.ts";
import { Chance, randomSeed, streamOf } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { Connection } from "../../src/protocol/connection.ts";

const present = new Set();

/** Someone in a match, through the same client as the site's. */
export class TestClient {
  /** Every move sent, with its refusal if it had one. */
  sent = [];
  onUpdate = (_update) => {};
  #waiting = new Set();
  #moving;

  constructor(api, match, token = randomSeed()) {
    Object.assign(this, { api, match, token });
    present.add(this);
    this.#connect();
  }

  #connect() {
    const { api, match, token } = this;
    const onChange = (_state, update) => {
      if (update) this.onUpdate(update);
      for (const check of this.#waiting) check();
    };
    this.connection = new Connection({ api, match, token, onChange });
  }

  get state() {
    return this.connection.state;
  }

  /** Resolves with the client's state, as soon as that meets the condition. */
  until(condition) {
    return new Promise((resolve) => {
      const check = () => condition(this.state) && this.#waiting.delete(check) && resolve(this.state);
      this.#waiting.add(check);
      check();
    });
  }

  async arrived() {
    const { status, error } = await this.until(({ status }) => status !== "connecting");
    if (status === "refused") throw new Error(`The connection was refused: ${JSON.stringify(error)}`);
    return this;
  }

  send(command) {
    return this.connection.send(command);
  }

  async move(move) {
    if (!this.state.play) await this.until(({ play }) => play);
    this.#moving = this.send({ type: "move", move });
    const refusal = await this.#moving;
    this.#moving = undefined;
    this.sent.push({ move, refusal });
    return refusal;
  }

  /** Waits for its turn, and returns the move of the game's first bot, or undefined once the match is over. */
  async think() {
    const { seating, play } = await this.until(
      ({ status, seating, play }) => status === "connected" && (play?.result || play?.waitingFor.includes(seating.you)),
    );
    if (play.result) return undefined;
    this.bot ??= await botFor(seating.game, seating.you, seating.options);
    return this.bot.decide(play.view).move;
  }

  /** Plays to the end. `pace` may hold each move back, and `onAnswer` hears its refusal and how long it took. */
  async playOn({ pace = () => {}, onAnswer = (_refusal, _ms) => {} } = {}) {
    for (let move = await this.think(); move !== undefined; move = await this.think()) {
      await pace();
      const start = performance.now();
      const refusal = await this.move(move);
      onAnswer(refusal, performance.now() - start);
      if (refusal && refusal.code !== "database-down") throw new Error(`Refused: ${JSON.stringify([move, refusal])}`);
    }
  }

  /** Like a reload of the page, once any move on its way has its answer. */
  async reload() {
    while (this.#moving) await this.#moving;
    this.connection.close();
    this.#connect();
    return this.arrived();
  }

  leave() {
    present.delete(this);
    this.connection.close();
  }
}

export function disconnectAll() {
  for (const client of present) client.leave();
}

export async function botFor(id, seat, options) {
  const game = findGame(id);
  const maker = (await game.bots()).default[game.botLevels[0]];
  return maker.create({ seat, options, chance: new Chance(streamOf(randomSeed(), "script")) });
}

/** Creates a match at `site`, and returns its creator. */
export async function host(site, { game = "naval", others = ["free"], name = "Ada", ...rest } = {}) {
  const api = new Api(site);
  const token = randomSeed();
  const { id } = accepted(await api.create({ token, name, game, others, ...rest }), "A new match");
  return new TestClient(api, id, token).arrived();
}

/** A match under way between two people. The second may connect through another address. */
export async function pair(site, setup = {}, secondSite = site) {
  const first = await host(site, setup);
  const second = await new TestClient(new Api(secondSite), first.match).arrived();
  const refusal = await second.send({ type: "sit", name: "Bob" });
  if (refusal) throw new Error(`No seat: ${JSON.stringify(refusal)}`);
  await Promise.all([first, second].map((player) => player.until(({ play }) => play)));
  return [first, second];
}

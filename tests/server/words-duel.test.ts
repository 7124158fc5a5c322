import { afterAll, expect, test } from "vitest";
import { loadVocabulary } from "../../src/games/words/rules/vocabulary.ts";
import { startRelay } from "../testing/relay.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, pair } from "../testing/test-client.ts";

const server = await startServer();
afterAll(() => {
  disconnectAll();
  return server.stop();
});

test("in a duel, no byte tells another’s word or the solution until the server’s clock ends the round", async () => {
  const { wordsOn } = await loadVocabulary({ language: "en", minLength: 5 });
  const relay = await startRelay(() => [server.url]);
  const options = { mode: "duel", rounds: 2, seconds: 10, rich: true };
  const [ada, bob] = await pair(server.url, { game: "words", options }, relay.url);
  await Promise.all([ada, bob].map((player) => player.move({ type: "start" })));
  const { play } = await ada.until(({ play }) => play.view.turns.length > 0);
  const words = wordsOn(play.view.turns[0].tray).map(({ spelling }) => spelling);
  const received = () => relay.connections.map(({ received }) => received).join("\n");
  // Words that the protocol itself uses, such as "seats", prove nothing.
  const leaked = () =>
    words.filter((word) => new RegExp(`"${word}"(?!:)`).test(received()) && !/^(start|rolled|ready)$/.test(word));
  const word = words.find((other) => !received().includes(other));
  const before = leaked();

  expect(await ada.move({ type: "word", word })).toBeUndefined();
  await bob.until(({ play }) => play.view.turns[0]?.hidden === 1);
  expect(await bob.move({ type: "end" })).toBeUndefined();
  await bob.until(({ play }) => play.view.turns[1].missed);
  expect(leaked()).toEqual(before);

  await bob.until(({ play }) => play.view.turns[0].found.length > 0);
  expect(received()).toContain(`"${word}"`);
  relay.close();
}, 30_000);

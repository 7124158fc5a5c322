// The layout of an event's screens: the editor, the host's page, a player's page and the big screen.
import { loadLexicon } from "../../src/games/words/rules/lexicon.ts";
import { solve } from "../../src/games/words/rules/solver.ts";
import { arena, hostEvent, joinAll, race } from "../testing/event.ts";
import { disconnectAll } from "../testing/test-client.ts";
import { expectCleanLayout, KEYBOARD_OPEN, test } from "./testing/check.ts";

const NAMES = [
  "Inès",
  "Jean-Baptiste de la Tour",
  "Lou",
  "Adam",
  "Jade",
  "Sacha",
  "Nour",
  "Timéo",
  "Léa",
  "Maël",
  "Zoé",
  "Ilyes",
  "Rose",
  "Gabin",
];

test.afterEach(disconnectAll);

test("the editor of an event", async ({ site }) => {
  await site.go("/events", ".preset-card");
  await site.press("Mots cachés, 20", ".preset-card b");
  await expectCleanLayout(site, "event editor");
  await site.press("1", ".round-summary");
  await site.waitFor("dialog .field-group");
  await expectCleanLayout(site, "event round");
});

test("an event from its lobby to its podium", async ({ site }) => {
  const url = process.env.PLAYWRIGHT_TEST_BASE_URL;
  const rounds = [race("words", { language: "fr", rounds: 1, timed: false, rich: true }), arena("panels")];
  const host = await hostEvent(url, rounds, { title: "Kermesse de l’école Jules-Ferry", teams: 3 });
  const players = await joinAll(url, host.id, NAMES);
  await site.driver.run((token) => {
    localStorage.setItem("quadrille.token", token);
    dispatchEvent(new StorageEvent("storage", { key: "quadrille.token", newValue: token }));
  }, host.token);
  const check = async (page, selector, name, sizes) => {
    await site.go(`/events/${host.id}${page}`, selector);
    await expectCleanLayout(site, `event ${name}`, sizes);
  };
  await check("/screen", ".joined-names li", "screen lobby");
  await check("", ".notice-card form", "join", [KEYBOARD_OPEN]);
  await site.fill(".notice-card input", "Anne-Charlotte");
  await site.press("Rejoindre");
  await site.waitFor(".own-identity");
  await expectCleanLayout(site, "event lobby");

  await host.call("next");
  for (const [index, player] of players.entries()) {
    const client = await player.nextMatch();
    await client.move({ type: "start" });
    const words = solve(client.state.play.view.turns[0].tray, await loadLexicon("fr"));
    for (const { spelling: word } of words.slice(0, 15 - index)) await client.move({ type: "word", word });
    client.leave();
  }
  await check("", ".words-field", "race");
  await check("/screen", ".screen-deal", "screen race");
  await check("/host", ".host-players", "host");
  await host.call("end");
  await check("/screen", ".highlights li:nth-child(4)", "screen highlights");
  await check("", ".rank-tile", "place");
  await host.call("next");
  await host.call("pause", { paused: true });
  await check("/screen", ".round-poster", "screen arena");
  await host.call("next");
  await check("/screen", ".podium li", "screen podium");
  await site.go(`/events/${host.id}/host`, ".host-players");
  await site.press("2Jean");
  await site.waitFor(".player-rounds li");
  await expectCleanLayout(site, "event player");
});

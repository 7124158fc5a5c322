// Tests that the history credits each move to whoever made it: the player, or the bot that stood in.

import { expect, test } from "vitest";
import { PERSON, startRace } from "../../kernel/testing/race.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import { createNarration } from "./narration.ts";

const narrator = { narrate: () => [{ who: 0, text: "moved" }] };

function whoMoved(match) {
  const { options, standInSeats } = match;
  const log = match.logFor(0).map((line) => ({ ...line, events: line.events.slice(0, 1) }));
  const setup = {
    narrator,
    locale: { t: (key) => key, list: () => [] },
    options,
    players: [{ ...PERSON, name: "" }],
    reader: 0,
    standInSeats,
  };
  const { names, narrate } = createNarration(setup)(log);
  return log.flatMap(({ events }) => narrate(events[0])).map(({ who, whoName }) => whoName ?? names[who]);
}

test("a move keeps its author's name when a stand-in takes the seat, and when the player takes it back", () => {
  const match = startRace();
  accepted(match.play(0, 2, 10));
  accepted(match.append({ at: 20, seat: 0, act: "stand-in", bot: "easy" }));
  accepted(match.play(0, 2, 30));
  expect(whoMoved(match)).toEqual(["player.you", "player.yourStandIn"]);
  accepted(match.append({ at: 40, seat: 0, act: "return" }));
  accepted(match.play(0, 2, 50));
  expect(whoMoved(match)).toEqual(["player.you", "player.yourStandIn", "player.you"]);
});

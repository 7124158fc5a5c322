// Tests the choices of the easy bot under the Keys rules.

import { expect, test } from "vitest";
import { playOut } from "../../../kernel/play-match.ts";
import { startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import { PRESETS } from "../rules/keys/difficulty.ts";
import { keysStateOf, moveOf } from "../testing/keys-diagram.ts";
import bots from "./index.ts";

const bot = await bots.easy.create({ seat: 0 });

test.each([
  ["searches when it has no key", ". 1 H f\n. . . 2", {}, "search"],
  ["fetches an artefact", "f . 1 H 2\n. . #", { held: "f" }, "move A2"],
  ["takes it", "f1 # H 2", { held: "f" }, "take"],
  ["pools keys", "f12 . H", { held: "f fff", keys: 4, chance: 0 }, "give 2 fire"],
  ["goes round the sea to the heliport", "1 # H2", {}, "move B1"],
  ["waits there", "H1 . 2", {}, "end"],
])("the bot %s", (_, diagram, options, notation) => {
  expect(bot.decide(keysStateOf(diagram, options).position).move).toMatchObject(moveOf(notation));
});

test("the bot does not end its turn with the heliport flooded beside it", () => {
  let state = keysStateOf("~ 1 ~H f\n. ~ . .\n2");
  for (let action = 0; action < 3; action++) state = rules.play(state, 0, bot.decide(state.position).move).value.state;
  expect(state.position.island.tiles[2].level).toBe("dry");
});

test("four easy bots win most Gentle matches", async () => {
  let wins = 0;
  for (let game = 0; game < 20; game++) {
    const match = await startTestMatch(rules, { options: PRESETS.gentle, seats: 4 }, `gentle ${game}`, "easy");
    await playOut(
      match,
      [0, 1, 2, 3].map((seat) => bots.easy.create({ seat })),
    );
    if (match.outcome.winners.length > 0) wins++;
  }
  expect(wins).toBeGreaterThan(10);
});

// Tests Sunken Island's bots: that they finish matches, and when they play or ask for special cards.

import * as v from "valibot";
import { expect, test } from "vitest";
import { SHAPE_NAMES } from "../rules/cards/shapes.ts";
import rules from "../rules/index.ts";
import { ELEMENTS, heliportOf, withLevel } from "../rules/island.ts";
import { playBotMatch } from "../testing/bot-match.ts";
import bots from "./index.ts";

const start = rules.start(v.parse(rules.options, { rules: "cards" }), 2, "team").position;
const heliport = heliportOf(start.island);
const moveOf = (seat, changes) => bots.expert.create({ seat }).decide({ ...start, ...changes }).move;

test.each(SHAPE_NAMES)("every level finishes a match on the %s island", (shape) => {
  for (const maker of Object.values(bots))
    expect(playBotMatch(maker, { rules: "cards", shape }, 3, shape).ending).toBeDefined();
});

test("experts win more often than easy bots", () => {
  const wins = (maker) =>
    [..."abcdefghij"].filter((name) => playBotMatch(maker, { rules: "cards" }, 2, name).ending.reason === "escaped")
      .length;
  expect(wins(bots.expert)).toBeGreaterThan(wins(bots.easy) + 1);
});

test("the expert asks for the Helicopter that wins, and plays its own", () => {
  const ready = {
    island: { ...start.island, pawns: [heliport, heliport], taken: ELEMENTS },
    hands: [[], ["helicopter"]],
  };
  expect(moveOf(0, ready)).toEqual({ type: "end", say: { aim: "ask-leave", to: 1 } });
  expect(moveOf(1, { ...ready, drawing: { deck: "treasure", left: 2 } })).toEqual({ type: "leave" });
});

test("the expert asks for Sandbags when the heliport's card is next, and plays its own", () => {
  const sinking = {
    island: withLevel(start.island, heliport, "flooded"),
    hands: [[], ["sandbags"]],
    actionsLeft: 0,
    floodDeck: [[heliport], start.floodDeck[0].filter((cell) => cell !== heliport)],
    floodDiscards: start.floodDiscards.filter((cell) => cell !== heliport),
  };
  expect(moveOf(0, sinking).say).toEqual({ aim: "ask-sandbags", to: 1, cell: heliport });
  expect(moveOf(1, { ...sinking, drawing: { deck: "flood", left: 2 } })).toMatchObject({
    type: "sandbags",
    cell: heliport,
  });
});

test("the expert keeps a full set when it must discard", () => {
  expect(moveOf(0, { hands: [["air", "air", "fire", "fire", "fire", "fire"], []] })).toEqual({
    type: "discard",
    card: "air",
  });
});

test.each(["easy", "expert"])("%s lets a match end that it could drag out for ever", (level) => {
  expect(playBotMatch(bots[level], { floods: 1, chance: 0 }, 2, "no keys").ending.reason).not.toBe("escaped");
});

// Tests Sunken Island's Cards rules: the deal, turns, the hand limit, special cards and endings.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neighbours } from "../../../../kernel/grid.ts";
import { Match } from "../../../../kernel/match.ts";
import { Chance, streamOf } from "../../../../kernel/random.ts";
import { checkSetup } from "../../../../kernel/setup.ts";
import { accepted } from "../../../../kernel/testing/random-play.ts";
import { after, attempt, cardsStateOf, startCards } from "../../testing/cards-diagram.ts";
import { cellNamed } from "../../testing/keys-diagram.ts";
import rules from "../index.ts";
import { LEVELS, sorted, TREASURE_DECK } from "./decks.ts";
import cards from "./index.ts";
import { legalMoves, refuseMove } from "./moves.ts";
import { landOf, SHAPE_NAMES } from "./shapes.ts";
import { pendingDecision } from "./state.ts";

const refusal = (state, text) => attempt(state, text).error?.code;
const eventsOf = (state, text) => accepted(attempt(state, text)).events.map(({ type }) => type);
const levelAt = ({ position }, name) => position.island.tiles[cellNamed(name)].level;
const PLAIN = "1 2 H f";

describe("the deal", () => {
  test.each(SHAPE_NAMES)("%s has 24 connected tiles", (shape) => {
    const land = landOf(shape);
    const reached = new Set([land[0]]);
    for (const cell of reached) for (const next of neighbours(6, cell)) if (land.includes(next)) reached.add(next);
    expect([land.length, reached.size]).toEqual([24, 24]);
  });

  test("has six floods, two tiles an artefact, distinct roles at home, and two cards each but no Waters Rise", () => {
    const property = fc.property(fc.string(), (seed) => {
      const { island, roles, hands, treasureDeck } = startCards({ roles: ["random", "pilot"] }, 4, seed).position;
      expect(island.tiles.filter(({ level }) => level === "flooded")).toHaveLength(6);
      expect(
        island.tiles
          .flatMap(({ artefact }) => artefact?.[0] ?? [])
          .sort()
          .join(""),
      ).toBe("aaeeffww");
      expect([new Set(roles).size, roles[1], island.tiles[island.pawns[1]].place]).toEqual([4, "pilot", "heliport"]);
      expect([hands.map((hand) => hand.length), hands.flat().includes("rise"), treasureDeck.length]).toEqual([
        [2, 2, 2, 2],
        false,
        20,
      ]);
    });
    fc.assert(property, { seed: 1 });
  });

  test("follows the seed, and the level sets the water", () => {
    expect(startCards({}, 2, "one")).toEqual(startCards({}, 2, "one"));
    expect(startCards({}, 2, "one").position.island).not.toEqual(startCards({}, 2, "two").position.island);
    expect(LEVELS.map((level) => startCards({ level }).position.water)).toEqual([1, 2, 3, 4]);
  });

  test("refuses one role twice, and a move of the other rule set", () => {
    expect(checkSetup(rules, { rules: "cards", roles: ["diver", "diver"] }, 2).error).toEqual({ code: "same-role" });
    expect(rules.play(startCards(), 0, { type: "search" }).error).toEqual({ code: "malformed-move" });
  });
});

describe("a turn", () => {
  test.each([2, 2, 3, 3, 3, 4, 4, 5, 5].map((floods, mark) => [mark + 1, floods]))(
    "at mark %i ends with two treasures and %i floods",
    (water, floods) => {
      expect(eventsOf(cardsStateOf(PLAIN, { water }), "end")).toEqual([
        "drew",
        "drew",
        ...Array(floods).fill("flooded"),
      ]);
    },
  );

  test("has three actions, and then it is the next explorer's", () => {
    const spent = after(cardsStateOf(PLAIN), "move B1, move A1, move B1");
    expect([refusal(spent, "move A1"), refusal(spent, "2: move A1")]).toEqual(["no-action-left", "not-your-turn"]);
    expect(after(spent, "end").position).toMatchObject({ active: 1, turn: 2, actionsLeft: 3 });
  });

  test("an artefact takes four of its cards, on either of its tiles", () => {
    expect(attempt(cardsStateOf("f 1f 2H", { held: "fffa" }), "take").error).toEqual({
      code: "cards-missing",
      count: 1,
    });
    const { hands, island, treasureDiscards } = after(cardsStateOf("f# 1f~ 2H", { held: "fffff" }), "take").position;
    expect([hands[0], island.taken.includes("fire"), treasureDiscards.length]).toEqual([["fire"], true, 4]);
  });

  test("Waters Rise lifts the mark, is not replaced, and puts the flood discards on top", () => {
    const start = cardsStateOf("1 2 H ~ ~ ~", {
      water: 2,
      deck: "r",
      treasureDiscards: ["air"],
      floodDiscards: [3, 4, 5],
      drawing: { deck: "treasure", left: 1 },
      held: "s",
    });
    const { position } = after({ ...start, position: { ...start.position, floodDeck: [[30, 31]] } }, "pass");
    expect(position).toMatchObject({
      water: 3,
      hands: [["sandbags"], []],
      floodDeck: [
        [3, 4, 5],
        [30, 31],
      ],
      floodDiscards: [],
      drawing: { deck: "flood", left: 3 },
    });
    // The deck was empty, so it is remade at once.
    expect([position.treasureDeck, position.treasureDiscards]).toEqual([["air", "rise"], []]);
  });

  test("a tile that sinks takes its card out, and an empty flood deck is remade at once", () => {
    const { position } = after(cardsStateOf("1 2 H ~ .", { floodDeck: [[3], [4]], floodDiscards: [30] }), "end");
    expect([position.floodDeck, position.floodDiscards]).toEqual([[[4, 30]], []]);
  });
});

describe("a hand of six", () => {
  test("stops the draws until its owner discards", () => {
    const full = after(cardsStateOf(PLAIN, { held: "aaaww", deck: "eee" }), "end");
    expect([pendingDecision(full.position), full.position.draws, refusal(full, "discard fire")]).toEqual([
      { for: "discard", seats: [0] },
      1,
      "no-such-card",
    ]);
    expect(after(full, "discard air, discard air").position).toMatchObject({
      active: 1,
      treasureDiscards: ["air", "air"],
    });
  });

  test("is settled out of turn, by a discard or a special card", () => {
    const given = after(cardsStateOf("1 2 H ~", { held: "f aaaws" }), "give 2 fire");
    expect([cards.waitingFor(given), refusal(given, "move B1")]).toEqual([[1], "discard-first"]);
    expect(cards.waitingFor(after(given, "2: sandbags A4"))).toEqual([0]);
    expect(refusal(cardsStateOf(PLAIN, { held: "f" }), "discard fire")).toBe("hand-not-full");
  });
});

describe("special cards", () => {
  test("cost no action, and are played out of turn", () => {
    const played = after(cardsStateOf("12 H ~", { held: " hs" }), "2: sandbags A3, 2: helicopter 12 F6");
    expect([played.position.actionsLeft, played.position.island.pawns, levelAt(played, "A3")]).toEqual([
      3,
      [35, 35],
      "dry",
    ]);
  });

  test.each([
    ["helicopter 12 F6", "passengers-apart"],
    ["helicopter 3 F6", "passengers-apart"],
    ["helicopter 1 A1", "already-there"],
    ["helicopter 1 A4", "tile-sunk"],
    ["sandbags A1", "already-dry"],
    ["2: sandbags A5", "no-such-card"],
    ["leave", "not-ready-to-leave"],
  ])("%s is refused: %s", (text, code) => expect(refusal(cardsStateOf("1 2 H # ~", { held: "hs" }), text)).toBe(code));

  test("a numbered window opens before each draw, for holders alone", () => {
    const open = after(cardsStateOf("1 2 H~", { held: " s", floods: "F6 A3" }), "end");
    expect([cards.waitingFor(open), refusal(open, "pass"), refusal(open, "2: pass 1")]).toEqual([
      [1],
      "window-closed",
      "window-closed",
    ]);
    const last = after(open, "2: pass, 2: pass, 2: pass");
    expect(refuseMove(last.position, 1, { type: "sandbags", cell: 2, window: 2 })).toEqual({ code: "window-closed" });
    expect(levelAt(after(last, "2: sandbags A3"), "A3")).toBe("flooded");
    expect(after(last, "2: pass").position.ending.reason).toBe("heliport-sunk");
  });

  test("wait while someone swims, which is free and stops the floods", () => {
    const swimming = after(cardsStateOf("1~ 2 H ~", { held: " s", floods: "A1 F6" }), "end, 2: pass, 2: pass, 2: pass");
    expect([cards.waitingFor(swimming), refusal(swimming, "2: sandbags A4"), refusal(swimming, "swim A3")]).toEqual([
      [0],
      "swim-first",
      "too-far-to-swim",
    ]);
    expect(levelAt(after(swimming, "swim B1"), "F6")).toBe("dry");
  });

  test("the referee lets only a holder interrupt", () => {
    const held = { ...rules, start: () => cardsStateOf("1 2 3 H ~", { held: " s", roles: [] }) };
    const match = accepted(
      Match.start(held, { game: "island", options: { rules: "cards" }, players: [0, 1, 2].map(() => ({ name: "" })) }),
    );
    const answers = [2, 1].map((seat) => match.play(seat, { type: "sandbags", cell: 4 }, 0).error?.code);
    expect(answers).toEqual(["not-your-turn", undefined]);
  });
});

describe("the end", () => {
  test("is a win only once a Helicopter is played, even from a flooded heliport", () => {
    const gathered = after(cardsStateOf("1 2H~", { held: " h" }), "move A2");
    expect(cards.outcome(gathered)).toBeUndefined();
    expect(cards.outcome(after(gathered, "2: leave"))).toEqual({ winners: [0, 1], reason: "escaped" });
  });

  test.each([
    ["1 2 H f~ f#", { floods: "A4" }, "artefact-sunk"],
    ["1 2 H f~ f~", { floods: "A4 F6" }, undefined],
    ["1 2 H~", { floods: "A3" }, "heliport-sunk"],
    ["1 2 H", { water: 9, deck: "rr" }, "water-too-high"],
  ])("%s with %o: %s", (diagram, changes, reason) => {
    expect(cards.outcome(after(cardsStateOf(diagram, changes), "end"))).toEqual(reason && { winners: [], reason });
  });
});

/**
 * Picks a random seat and move. Any seat may play a special card at any moment. Most moves are `end` or `pass`, which
 * keeps a match short.
 */
function randomMove({ position }, chance) {
  const seat = chance.pick(pendingDecision(position).seats);
  const plain = [{ type: "end" }, { type: "pass", window: position.draws }].find(
    (move) => !refuseMove(position, seat, move),
  );
  if (plain && chance.happens(0.7)) return [seat, plain];
  const other = chance.below(position.hands.length);
  const interruptions = chance.happens(0.2) ? legalMoves(position, other) : [];
  return interruptions.length > 0
    ? [other, chance.pick(interruptions)]
    : [seat, chance.pick(legalMoves(position, seat))];
}

test("in random games every card is in one place, no hand stays over five, and someone can always act", () => {
  const setup = fc.record({ level: fc.constantFrom(...LEVELS), shape: fc.constantFrom(...SHAPE_NAMES) });
  const property = fc.property(setup, fc.integer({ min: 2, max: 4 }), fc.nat(), (options, seats, seed) => {
    const chance = new Chance(streamOf(String(seed), "play"));
    for (let state = startCards(options, seats, String(seed)); !state.position.ending; ) {
      state = accepted(cards.play(state, ...randomMove(state, chance))).state;
      const { hands, treasureDeck, treasureDiscards, floodDeck, floodDiscards, island } = state.position;
      const afloat = [...island.tiles.keys()].filter((cell) => island.tiles[cell].level !== "sunk");
      const most = Math.max(...hands.map((hand) => hand.length));
      if (`${sorted([...hands.flat(), ...treasureDeck, ...treasureDiscards])}` !== `${TREASURE_DECK}`) return false;
      if (`${[...floodDeck.flat(), ...floodDiscards].sort((a, b) => a - b)}` !== `${afloat}`) return false;
      if (most > (pendingDecision(state.position).for === "discard" ? 6 : 5)) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

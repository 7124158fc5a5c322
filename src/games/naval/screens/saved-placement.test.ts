// Tests that an unfinished fleet placement is restored from session storage, and ignored when it is invalid.

import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import rules from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import { piecesOf, unplacedPieces } from "./placement-pieces.ts";
import { savedPlacement } from "./saved-placement.ts";

const options = v.parse(rules.options, {});
const empty = unplacedPieces(options);
const full = piecesOf(randomLayout(options, new Chance(streamOf(seedFromText("draft"), "layout"))));

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("a saved placement comes back only for its own match and seat, until it is removed", () => {
  const half = empty.with(0, full[0]);
  for (const pieces of [half, full]) {
    savedPlacement("a", 0, options).save(pieces);
    expect(savedPlacement("a", 0, options).load()).toEqual(pieces);
  }
  expect(savedPlacement("a", 1, options).load()).toEqual(empty);
  expect(savedPlacement("b", 0, options).load()).toEqual(empty);
  savedPlacement("a", 0, options).remove();
  expect(savedPlacement("a", 0, options).load()).toEqual(empty);
});

test.each([
  ["is not a list of pieces", { ships: 5 }],
  ["lacks a piece", full.slice(1)],
  ["has ships that overlap", full.map((piece) => ({ ...piece, cell: 0 }))],
])("a stored value that %s is ignored", (_, stored) => {
  savedPlacement("a", 0, options).save(stored);
  expect(savedPlacement("a", 0, options).load()).toEqual(empty);
});

test("placing works without storage", () => {
  vi.stubGlobal("sessionStorage", undefined);
  savedPlacement("a", 0, options).save(full);
  expect(savedPlacement("a", 0, options).load()).toEqual(empty);
});

// Tests the patches in which the server sends what has changed in a view.

import fc from "fast-check";
import { expect, test } from "vitest";
import { asJson } from "../kernel/testing/snapshot.ts";
import { applyPatch, diff } from "./patch.ts";

test.each([
  ["nothing for equal values", { a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, undefined],
  ["only the item that changed", { a: [1, 2, 3], b: 1 }, { a: [1, 5, 3], b: 1 }, { a: { 1: [5] } }],
  ["an added item", [1], [1, 2], { 1: [2] }],
  ["a shorter list whole", [1, 2], [1], [[1]]],
  ["a list whole when most of it changed", [1, 2, 3, 4], [2, 3, 4, 4], [[2, 3, 4, 4]]],
  ["a removal, which is not a null", { a: 1, b: 1, c: 1 }, { b: undefined, c: null }, { a: [], b: [], c: [null] }],
  ["a key that every object inherits", {}, { constructor: { name: "Object" } }, { constructor: [{ name: "Object" }] }],
])("a patch holds %s", (_, before, after, patch) => expect(diff(before, after)).toEqual(patch));

test("a patch that went through JSON turns one value into the other, and leaves the first as it was", () => {
  const key = fc.constantFrom("a", "b", "0", "length", "__proto__");
  const values = [fc.constantFrom(0, 1, "", null, undefined)];
  const view = fc.record({ view: fc.anything({ key, values, maxDepth: 3 }) });
  const holds = (before, after) => {
    const known = asJson(before);
    expect(applyPatch(known, asJson(diff(before, after) ?? {}))).toEqual(asJson(after));
    expect(known).toEqual(asJson(before));
  };
  fc.assert(fc.property(view, view, holds), { seed: 1, numRuns: 2000 });
});

// Tests SameGame's key bindings and gamepad polling.

import { expect, test } from "vitest";
import { DEFAULT_KEYS, parseBindings, rebind } from "../../../../ui/key-bindings.ts";
import { DOWN, LEFT, RAISE, SWAP, UP } from "../../rules/engine/input.ts";
import { actionOf } from "./bindings.ts";
import { watchPads } from "./gamepads.ts";

test.each([
  ["KeyW", { set: 0, input: UP }],
  ["ShiftRight", { set: 1, input: RAISE }],
  ["NumpadEnter", { set: 1, input: SWAP }],
  ["KeyP", undefined],
])("%s has its default action", (code, action) => {
  expect(actionOf(DEFAULT_KEYS, code)).toEqual(action);
});

test("a key that is in use changes places with the one that it replaces", () => {
  const keys = rebind(DEFAULT_KEYS, 4, { code: "ArrowUp" });
  expect(["ArrowUp", "Space"].map((code) => actionOf(keys, code))).toEqual([
    { set: 0, input: SWAP },
    { set: 1, input: UP },
  ]);
});

test.each([[null], ["KeyW"], [[{ code: "KeyW" }]]])("damaged bindings, %j, give the default keys", (stored) => {
  expect(parseBindings(stored)).toBe(DEFAULT_KEYS);
});

test("a pad's buttons and stick become presses, and unplugging it lets them go", () => {
  const pad = (down = [], axes = [0, 0]) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
  });
  const changes = [];
  const poll = watchPads((...change) => changes.push(change));
  poll([null, pad(), pad()]);
  poll([null, pad([0]), pad([], [-0.9, 0.6])]);
  poll([null, pad([0, 1]), pad([], [0.1, 0.9])]);
  poll([null, pad([0, 1]), null]);
  expect(changes).toEqual([
    [0, SWAP, true],
    [1, LEFT, true],
    [0, SWAP, true],
    [1, DOWN, true],
    [1, LEFT, false],
    [1, DOWN, false],
  ]);
});

// Tests the presets of Naval Battle's setup form.

import { expect, test } from "vitest";
import { optionsOf } from "../testing/scenario.ts";
import { optionsOfPreset, PRESET_IDS, presetOf } from "./presets.ts";

test.each(PRESET_IDS)("the preset %s is legal, and is recognised", (id) => {
  expect(presetOf(optionsOf(optionsOfPreset(id)))).toBe(id);
});

test("the rules' defaults are the original preset", () => {
  expect(presetOf(optionsOf())).toBe("original");
});

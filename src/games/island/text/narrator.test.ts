// Tests that the island's history says "you", in lower case, when the reader is the object of a sentence.

import { createInstance } from "i18next";
import { expect, test } from "vitest";
import { sharedText } from "../../../kernel/language.ts";
import { island } from "../index.ts";
import narrator from "./narrator.ts";

const spot = { cell: 0, place: "lighthouse" };
const EVENTS = [
  { type: "said", seat: 1, aim: "meet", to: 0 },
  { type: "said", seat: 1, aim: "hand-over", to: 0 },
  { type: "gave", seat: 1, element: "air", to: 0 },
  { type: "led", seat: 1, seats: [0], ...spot },
  { type: "airlifted", seat: 1, seats: [0, 1], ...spot },
];

test.each([
  ["en", "“I’m heading for you.”", /\byou\b/],
  ["fr", "«\u00a0Je me dirige vers vous.\u00a0»", /\b(pour|vers) vous\b/],
])("in %s, the reader is named as the object of a sentence", async (lng, meeting, object) => {
  const translation = { ...(await sharedText(lng)).default, ...(await island.text(lng)).default };
  const t = await createInstance().init({ lng, resources: { [lng]: { translation } } });
  const context = { t, options: { rules: "cards" }, names: [t("player.you"), "Ann"], you: 0 };
  const texts = EVENTS.map((event) => narrator.narrate(event, context)[0].text);
  expect(texts[0]).toBe(meeting);
  for (const text of texts) expect(text).toMatch(object);
});

test("a player whose name is “You” is not taken for the reader", () => {
  const t = (key, params) => params?.name ?? { "player.you": "You", "history.you": "you" }[key];
  const context = { t, options: { rules: "cards" }, names: ["You", "Ann"] };
  expect(narrator.narrate({ type: "gave", seat: 1, element: "air", to: 0 }, context)[0].text).toBe("You");
});

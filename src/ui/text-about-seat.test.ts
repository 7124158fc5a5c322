// Tests sentences about a player, and that every game has their "you" forms.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textAbout } from "./text-about-seat.ts";

const GAMES = new URL("../games/", import.meta.url);
const games = readdirSync(GAMES, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

test("the reader gets a sentence of their own", () => {
  const t = (key, { name }) => ({ aiming: `${name} is aiming`, aiming_you: "You are aiming" })[key];
  const client = { names: ["You", "Ann"], you: 0 };
  expect([0, 1].map((seat) => textAbout(client, seat, "aiming", t))).toEqual(["You are aiming", "Ann is aiming"]);
});

test.each(games)("in %s, every sentence that says what a player is doing has a form for the reader", (game) => {
  const lacking = [];
  JSON.parse(readFileSync(new URL(`${game}/text/en.json`, GAMES), "utf8"), function (key, text) {
    const needsForm = typeof text === "string" && /^(\{\{name\}\} (is|has) |Waiting for \{\{name)/.test(text);
    if (needsForm && !this[`${key}_you`]) lacking.push(text);
    return text;
  });
  expect(lacking).toEqual([]);
});

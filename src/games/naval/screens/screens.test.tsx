// Tests of what Naval Battle's screens show and say during a match, rendered without a browser.
import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { expect, test } from "vitest";
import { renderMatch } from "../../../app/match/testing/render-match.tsx";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { accepted, findMatch } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];

test("under a tornado, the hint leaves the warning and rings no cell", async () => {
  const match = findMatch(rules, { game: "naval", options: {}, players: PEOPLE });
  const layout = randomLayout(match.options, new Chance(streamOf(match.header.seed, "layout")));
  for (const seat of [0, 1]) accepted(match.play(seat, { type: "place", ...layout }, 0));
  const tornado = layout.items.find(({ kind }) => kind === "tornado").cell;
  for (const cell of [tornado, layout.ships[0].cell]) match.play(match.waitingFor[0], { type: "missile", cell }, 0);
  await renderMatch(match);
  await userEvent.click(screen.getByRole("button", { name: "Hint" }));
  expect(screen.getAllByRole("gridcell", { name: /% chance/ })).not.toEqual([]);
  screen.getByRole("heading", { name: /the tornado will blow/ });
  expect(document.querySelector(".naval-heat")).not.toBeNull();
  expect(document.querySelector(".naval-heat.best")).toBeNull();
});

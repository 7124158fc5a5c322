// Tests of what Sunken Island's screens show and say during a match, rendered without a browser.
import { act, fireEvent, screen } from "@testing-library/preact";
import { userEvent } from "@testing-library/user-event";
import { expect, onTestFinished, test, vi } from "vitest";
import { renderMatch } from "../../../app/match/testing/render-match.tsx";
import { Match } from "../../../kernel/match.ts";
import { playMatch } from "../../../kernel/play-match.ts";
import { seedFromText } from "../../../kernel/random.ts";
import { accepted, findMatch } from "../../../kernel/testing/random-play.ts";
import bots from "../bots/index.ts";
import rules from "../rules/index.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];

const button = (name) => screen.getByRole("button", { name });
const tiles = (name) => screen.queryAllByRole("gridcell", { name });
const tileAt = (cell) => screen.getByRole("gridcell", { name: new RegExp(`^${cell},`) });
const startKeys = (options = {}) => findMatch(rules, { game: "island", options, players: PEOPLE });

test("floods show one at a time while the next player may already act", async () => {
  await renderMatch(startKeys());
  expect(tiles(/, dry/)).toHaveLength(36);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  // `userEvent` waits on a timer after each action, which fake timers would never fire.
  const click = (element) => act(async () => fireEvent.click(element));

  await click(button("End turn"));
  screen.getByRole("heading", { name: /^Bob:/ });
  expect(tiles(/flooded/)).toHaveLength(1);
  await act(() => vi.advanceTimersByTimeAsync(400));
  expect(tiles(/flooded/)).toHaveLength(2);
  await click(tileAt("F5"));
  expect(tileAt("F5").getAttribute("aria-label")).toContain("Bob");
  expect(tiles(/flooded/)).toHaveLength(3);
  await click(button("Undo"));
  expect(tileAt("F6").getAttribute("aria-label")).toContain("Bob");
  expect(tiles(/flooded/)).toHaveLength(3);
});

test("a player finds a key, walks to its artefact and takes it", async () => {
  await renderMatch(startKeys({ floods: 1, chance: 100 }));
  await userEvent.click(button("Search"));
  const [element] = screen
    .getByRole("img", { name: /key ×1/ })
    .getAttribute("aria-label")
    .split(" ");
  const grid = screen.getAllByRole("gridcell");
  const goal = grid.indexOf(tiles(new RegExp(`${element} artefact`))[0]);
  for (let cell = 0, actions = 1; cell !== goal; ) {
    cell += cell % 6 < goal % 6 ? 1 : 6;
    await userEvent.click(grid[cell]);
    if (++actions % 3 === 0) for (const _ of PEOPLE) await userEvent.click(button("End turn"));
  }
  screen.getByRole("heading", { name: "Ann: take the artefact" });
  await userEvent.keyboard("t");
  screen.getByRole("img", { name: `${element} artefact: saved` });
  expect(screen.queryAllByRole("img", { name: /key ×/ })).toEqual([]);
});

test("the screen asks for the Helicopter that wins", async () => {
  const play = (attempt) =>
    playMatch(
      { id: "island", rules, bots },
      PEOPLE.map(() => "expert"),
      { options: { rules: "cards" }, seed: seedFromText(`${attempt}`) },
    );
  let match = await play(0);
  for (let attempt = 1; match.outcome.reason !== "escaped"; attempt++) match = await play(attempt);
  const { record } = match;
  await renderMatch(
    accepted(Match.replay(rules, { ...record, players: PEOPLE, entries: record.entries.slice(0, -1) })),
  );
  screen.getByRole("heading", { name: /Play the Helicopter, and (you|we) win/ });
  await userEvent.click(button("Helicopter"));
  screen.getByText(/the team took off from the Heliport/);
});

// Tests what each viewer of a duel in turns is shown at each moment, rendered without a browser.
import { screen } from "@testing-library/preact";
import { userEvent } from "@testing-library/user-event";
import { expect, test } from "vitest";
import { renderMatch } from "../../../app/match/testing/render-match.tsx";
import { Match } from "../../../kernel/match.ts";
import { seedFromText } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import { faceName } from "../rules/tray.ts";
import { loadVocabulary } from "../rules/vocabulary.ts";

const { wordsOn } = await loadVocabulary({ language: "en" });
const [ANN, BOB] = [0, 1];

/** Returns a duel after so many moves. Each turn is three: the start, one word and the end. */
async function duelAfter(moves) {
  const options = { mode: "duel", inTurns: true, rounds: 2, rich: true };
  const players = [{ name: "Ann" }, { name: "Bob" }];
  const match = accepted(Match.start(rules, { game: "words", options, players, seed: seedFromText("turns") }));
  await match.prepare();
  while (match.length < moves) {
    const [seat] = match.waitingFor;
    const type = ["start", "word", "end"][match.length % 3];
    const word = type === "word" && wordsOn(match.state.turns.at(-1).tray)[seat].spelling;
    accepted(match.play(seat, { type, ...(word && { word }) }, 0));
  }
  return match;
}

const dice = () => screen.getAllByRole("gridcell").map((cell) => cell.getAttribute("aria-label").split(", ")[1]);
const facesOf = (match, round) => match.state.turns[2 * round - 2]?.tray.map(faceName) ?? Array(16).fill("hidden");
const lists = (name) => screen.queryAllByRole("list", { name });

// The round on show is 0 while the dice are hidden.
test.each([
  [0, ANN, "Your turn: roll when you are ready", 0, 0],
  [0, BOB, "Waiting for Ann to play this board", 0, 0],
  [2, ANN, "Type, drag or tap a word", 1, 1],
  [2, BOB, "Ann is playing. The dice are still secret", 0, 0],
  [3, ANN, "Waiting for Bob to play this board", 1, 1],
  [3, BOB, "Roll when you are ready: Ann has played this board", 0, 0],
  [5, ANN, "Bob is looking for words…", 1, 1],
  [5, "spectator", "Bob is playing. The dice are still secret", 0, 0],
  [6, ANN, "Waiting for Bob to play the next board", 1, 2],
  [6, BOB, "Your turn: roll when you are ready", 1, 2],
  [8, ANN, "Bob is playing the next board…", 1, 2],
  [9, ANN, "Your turn: Bob has played the next board", 1, 2],
  [9, BOB, "Waiting for Ann to play this board", 2, 1],
  [9, "spectator", "Waiting for Ann to play the next board", 1, 2],
  [3, undefined, "Bob: roll when you are ready", 0, 0],
])("after %i moves, %s reads “%s”, and sees round %i with %i lists", async (moves, viewer, prompt, round, found) => {
  const match = await duelAfter(moves);
  await renderMatch(match, viewer);
  screen.getByRole("heading", { name: prompt });
  expect(dice()).toEqual(facesOf(match, round));
  expect([lists("Words found").length, lists("Best words missed").length]).toEqual([found, found === 2 ? 1 : 0]);
  expect(screen.queryByRole("button", { name: "Roll the dice" }) !== null).toBe(/roll when|your turn/i.test(prompt));
});

test("the second player rolls, and gets the first one's board", async () => {
  const match = await duelAfter(3);
  await renderMatch(match, BOB);
  expect(lists("Scores")[0].textContent).toMatch(/Ann0\+\?1 word.*Bob0Yet to play/);
  await userEvent.click(screen.getByRole("button", { name: "Roll the dice" }));
  screen.getByRole("textbox");
  expect(dice()).toEqual(facesOf(match, 1));
});

test("a player who waits is told when the words will show, and can page back to the last recap", async () => {
  const match = await duelAfter(9);
  await renderMatch(match, BOB);
  screen.getByText(/once everyone has played/);
  await userEvent.click(screen.getByRole("button", { name: "Previous turn" }));
  expect([dice(), lists("Words found").length]).toEqual([facesOf(match, 1), 2]);
  expect(screen.queryByText(/once everyone has played/)).toBeNull();
});

test("the end screen lists the turns that were played, and none that a resignation forestalled", async () => {
  const match = await duelAfter(9);
  accepted(match.resign(ANN, 0));
  await renderMatch(match, ANN);
  const headings = screen.getAllByRole("heading", { name: /words?, \d+ points/ });
  expect(headings.map(({ textContent }) => textContent.split(" · ")[0])).toEqual(["Ann", "Bob", "Bob"]);
});

// Browser tests that play each game online to its end, with two players and a spectator.
import { openRecord } from "../../src/catalog/open-record.ts";
import { Api } from "../../src/protocol/api.ts";
import { startSlowLink } from "../testing/slow-link.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { actionsLeft, chooseTwoExplorers, tileAt } from "./testing/island.ts";
import { cellOf, mainGrid, openCells } from "./testing/naval.ts";
import {
  goOnline,
  heading,
  invite,
  PHONE,
  playOut,
  raiseToTheTop,
  resultHeading,
  takeSeat,
  test,
} from "./testing/online.ts";
import { scoreOf } from "./testing/panels.ts";
import { chooseShortMatch, foundWords, rollDice, typeWord } from "./testing/words.ts";

/** Ann, on the setup page, invites Bob, who is on a phone. A third person watches. */
async function inviteAndWatch(ann, newPlayer) {
  const [address, bob, spectator] = await Promise.all([invite(ann, "Ann"), newPlayer(PHONE), newPlayer()]);
  await spectator.goto(address);
  await expect(button(spectator, "Sit down")).toBeVisible();
  await takeSeat(bob, "Bob", address);
  await expect(spectator.locator(".stage")).toBeVisible();
  return { bob, spectator };
}

/** Places the ship where the first shots will fall, and the traps far from it. */
async function placeInTheCorner(page) {
  const start = button(page, "Start the battle");
  for (const cell of ["A1", "F6", "F4", "F2", "D6"])
    if (await start.isDisabled()) await cellOf(page, cell).press("Enter");
  await start.click();
}

test("Naval Battle by link, with a reload and a spectator, then in My games", { tag: "@laptop" }, async ({
  newPlayer,
}) => {
  const ann = await newPlayer();
  await ann.goto("./#/naval/custom");
  await ann.getByRole("radiogroup", { name: "Grid size" }).getByRole("radio", { name: "6" }).check();
  for (const ship of ["Cruiser", "Destroyer", "Submarine", "Carrier"]) await button(ann, `${ship}: less`).click();
  const { bob, spectator } = await inviteAndWatch(ann, newPlayer);
  await Promise.all([ann, bob].map(placeInTheCorner));
  await expect(ann.getByRole("img", { name: "1 spectator" })).toBeVisible();
  await expect(heading(ann, /^Your turn/)).toBeVisible();
  await bob.reload();
  await expect(mainGrid(bob)).toBeVisible();
  await expect(spectator.getByRole("gridcell", { name: /Torpedo boat/ })).toHaveCount(0);

  await playOut([ann, bob], async (page) => {
    if (!(await heading(page, /^Your turn/).isVisible())) return;
    const open = await openCells(page).first().getAttribute("aria-label");
    await cellOf(page, open.split(",")[0]).press("Enter");
    await expect(
      mainGrid(page).getByRole("gridcell", { name: open, exact: true }).and(page.locator(":focus")),
    ).toBeHidden();
  });
  await expect(resultHeading(spectator)).toHaveText(/Ann wins|Bob wins|draw/);
  await link(spectator, "Replay").click();
  await expect(heading(spectator, "Replay: Naval Battle")).toBeVisible();
  await bob.goto("./#/games");
  await expect(bob.locator(".saved-row")).toHaveText(/Ann, Bob.*Online/);
});

test("Sunken Island by link, with pointing, a reload and a spectator", { tag: "@laptop" }, async ({ newPlayer }) => {
  const ann = await newPlayer();
  await ann.goto("./#/island/custom");
  await ann.getByRole("switch", { name: "Fragile heliport" }).check();
  await chooseTwoExplorers(ann);
  const { bob, spectator } = await inviteAndWatch(ann, newPlayer);
  await tileAt(bob, "C3").tap();
  await expect(ann.getByText("Bob: look at C3")).toBeAttached();
  await ann.keyboard.press("p");
  await tileAt(ann, "A2").press("Enter");
  await expect(bob.getByText("Ann: look at A2")).toBeAttached();
  await button(ann, "Search").click();
  await ann.getByRole("img", { name: "2 actions left" }).waitFor();
  await ann.reload();
  await expect(actionsLeft(ann)).toHaveAccessibleName("2 actions left");
  await expectAccessible(bob);

  await playOut([ann, bob], (page) => page.keyboard.press("e"));
  for (const page of [ann, bob, spectator]) await expect(resultHeading(page)).toHaveText("The team has lost");
});

test("Hidden Words by link, with a reload, a slow answer and a spectator", { tag: "@laptop" }, async ({
  newPlayer,
}) => {
  const ann = await newPlayer();
  await chooseShortMatch(ann);
  const { bob, spectator } = await inviteAndWatch(ann, newPlayer);
  const [{ spelling }, second] = await rollDice(ann);
  await typeWord(ann, spelling);
  await expect(foundWords(ann)).toHaveText([spelling]);
  let networkBack = Promise.resolve();
  await ann.routeWebSocket(/sessionId/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => networkBack.then(() => server.send(message)));
  });
  await ann.reload();
  await expect(foundWords(ann)).toHaveText([spelling]);
  let restoreNetwork = () => {};
  networkBack = new Promise((resolve) => (restoreNetwork = resolve));
  await typeWord(ann, second.spelling);
  await expect(ann.getByText("1 word is waiting to be checked…")).toBeVisible();
  restoreNetwork();
  await expect(foundWords(ann)).toHaveCount(2);
  await expect(ann.getByText("waiting to be checked")).toHaveCount(0);
  await button(ann, "End turn").click();
  await button(bob, "Roll the dice").tap();
  await button(bob, "End turn").tap();
  await button(bob, "Sure?").tap();
  await expect(resultHeading(ann)).toHaveText("You win!");
  for (const page of [bob, spectator]) await expect(resultHeading(page)).toHaveText("Ann wins!");
});

test("SameGame over a slow link, with a reload and a spectator: all agree with the server", { tag: "@laptop" }, async ({
  newPlayer,
  baseURL,
}) => {
  const slow = await startSlowLink(baseURL);
  const ann = await newPlayer();
  await ann.goto(`${slow.url}#/panels/custom`);
  const { bob, spectator } = await inviteAndWatch(ann, newPlayer);
  await expect(heading(bob, "Line up three of a colour")).toBeVisible();
  await bob.reload();
  await expect(scoreOf(bob, 1)).toBeVisible();
  await raiseToTheTop(ann);

  const record = await new Api(baseURL).record(ann.url().split("/").at(-1));
  const { result } = (await openRecord(record.value)).value;
  // Who wins depends on the machine: on a slow one, Ann's keys may come too late.
  const [winner] = result.outcome.winners;
  for (const [seat, page] of [ann, bob, spectator].entries()) {
    const won = seat === winner ? "You win!" : `${["Ann", "Bob"][winner]} wins!`;
    await expect(resultHeading(page)).toHaveText(result.outcome.draw ? "It’s a draw" : won);
  }
  for (const page of [ann, bob, spectator]) {
    await expect(page.locator(".end-scores b")).toHaveText(
      (winner === 1 ? result.stats.score.toReversed() : result.stats.score).map((score) => new RegExp(`^${score}\\b`)),
    );
    await page.close();
  }
  slow.stop();
});

test("a ranked run enters the server's leaderboard, which opens its replay", { tag: "@laptop" }, async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  await page.goto("./#/panels/custom");
  // The server keeps the clock, and the last row cannot be raised by hand, so only a high level makes the run short.
  await page.getByRole("radio", { name: "Endless" }).check();
  for (let level = 3; level < 10; level++) await button(page, "Level: more").press("Enter");
  await goOnline(page, "Cleo", "Ranked run");
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await raiseToTheTop(page);
  await link(page, "Scores").click();
  await page.getByRole("region", { name: "Best on this server" }).getByRole("link", { name: /Cleo/ }).first().click();
  await expect(heading(page, "Replay: SameGame")).toBeVisible();
});

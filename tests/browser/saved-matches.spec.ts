// Browser tests of saved matches: the My games page, replays, match files, backups and storage failures.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expectAccessible } from "./testing/assertions.ts";
import { button, fastForwardUntil, link, playAgainButton, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { cellOf, fireAt, fireAtOpenCells, placeAtRandom, startSmallBattle } from "./testing/naval.ts";
import { resign } from "./testing/online.ts";
import {
  chooseFile,
  downloadWith,
  dropFile,
  readSample,
  reloadOnceSaved,
  storedMatches,
  storeVersion1,
} from "./testing/storage.ts";

const stored = () => JSON.parse(readSample("stored/browser-1.json"));
const record = (game) => JSON.parse(readSample(`records/${game}-1.json`));
const rows = (page) => page.locator(".saved-row");
const slider = (page) => page.getByRole("slider");
const quadrille = (...args) =>
  execFileSync(process.execPath, ["dist/node/quadrille.js", ...args], { encoding: "utf8" });

async function fireOnce(page) {
  await startSmallBattle(page);
  await placeAtRandom(page);
  await fireAtOpenCells(page, 1);
  await fastForwardUntil(page, page.getByText("Turn 2"));
}

/** Checks that the match of `fireOnce` plays on, then ends it. */
async function fireAgainAndResign(page) {
  await fireAtOpenCells(page, 1);
  await fastForwardUntil(page, page.getByText("Turn 3"));
  await resign(page);
}

test("the first release's storage opens whole: continue, my games, filters, scores and deletion", async ({ page }) => {
  await storeVersion1(page, stored());
  await page.goto("./");
  const open = page.getByRole("region", { name: "Matches to continue" }).getByRole("link");
  await expect(open).toHaveCount(2);
  await expectAccessible(page);
  await press(open.filter({ hasText: "Naval Battle" }));
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  await page.goBack();

  await press(link(page, "My games"));
  await expect(rows(page)).toHaveCount(stored().matches.length);
  await expect(rows(page).filter({ hasText: "<b>Zoé</b>" })).not.toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Hidden Words");
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole("combobox", { name: "Result" }).selectOption("In progress");
  await press(button(page, "Delete"));
  await press(page.getByRole("dialog").getByRole("button", { name: "Delete" }));
  await expect(rows(page)).toHaveCount(0);
  expect(await storedMatches(page)).toHaveLength(stored().matches.length - 1);

  await press(link(page, "Scores"));
  await press(link(page, "Hidden Words"));
  await expect(page.getByRole("img", { name: /^2 results/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /Easy bot/ }).getByRole("cell")).toHaveText(["1", "1", "0"]);
  await expectAccessible(page);
  await press(page.getByRole("link", { name: /^1 .*points/ }));
  await expect(slider(page)).toBeVisible();
});

test("every game replays on its own screen, from any view, and plays on in a marked copy", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.goto("./");
  for (const game of ["island", "words", "panels", "naval"]) {
    await expect(page.locator("main")).toBeVisible();
    await dropFile(page, JSON.stringify(record(game)));
    await expect(page).toHaveURL(new RegExp(`${game}/replay`));
    await press(button(page, "One move forward"));
    await expect(slider(page)).toHaveValue("1");
    await page.getByRole("combobox", { name: "Speed" }).selectOption("×4");
    await press(button(page, "Play the replay"));
    await expect(slider(page)).not.toHaveValue("1");
    await slider(page).fill(String(record(game).entries.length));
    await expect(link(page, "Summary")).toBeVisible();
  }
  await slider(page).fill("3");
  await press(button(page, "One move back"));
  await expectAccessible(page);
  const carriers = page.getByRole("gridcell", { name: /Carrier/ });
  await expect(carriers).toHaveCount(10);
  await page.getByRole("combobox", { name: "Point of view" }).selectOption({ index: 1 });
  await expect(carriers).toHaveCount(5);
  await page.getByRole("combobox", { name: "Point of view" }).selectOption("As a spectator");
  await expect(carriers).toHaveCount(0);

  await press(button(page, "Play on from here"));
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  await expect
    .poll(async () => (await storedMatches(page)).find(({ open }) => open)?.marks)
    .toEqual(["undo", "loaded"]);
});

test.describe("files and storage errors", { tag: "@laptop" }, () => {
  test("a file goes from the browser to the command line, and one from there to the browser", async ({
    page,
  }, info) => {
    await fireOnce(page);
    await press(button(page, "Settings"));
    const path = await downloadWith(page, "Save to a file");
    expect(JSON.parse(quadrille("replay", path, "--json"))).toMatchObject({ game: "naval", moves: 4, outcome: null });

    await page.goto("./#/games");
    await press(button(page, "Delete"));
    await press(page.getByRole("dialog").getByRole("button", { name: "Delete" }));
    await expect(page.getByText("No match yet")).toBeVisible();
    const byNotepad = `\ufeff${JSON.stringify(JSON.parse(readFileSync(path)), null, 2).replaceAll("\n", "\r\n")}`;
    await chooseFile(page, "Load a match", Buffer.from(byNotepad, "utf16le"));
    await press(link(page.getByRole("dialog"), "Continue"));
    await fireAgainAndResign(page);
    await expect(page.getByText("From a file")).toBeVisible();

    const folder = info.outputPath("records");
    quadrille("arena", "island", "--bots", "easy,easy", "--games", "1", "--records", folder);
    await dropFile(page, readFileSync(`${folder}/${readdirSync(folder)[0]}`, "utf8"));
    await expect(page).toHaveURL(/island\/replay/);
    await press(button(page, "One move forward"));
    await expect(slider(page)).toHaveValue("1");
  });

  test("a backup restores into an empty profile, and a second time adds nothing", async ({ page, browser }) => {
    await storeVersion1(page, stored());
    await page.goto("./#/games");
    const backup = readFileSync(await downloadWith(page, "Back up everything"));
    const other = await browser.newPage();
    await other.goto(page.url());
    const { length } = stored().matches;
    for (const [file, message] of [
      [backup, `${length} matches added.`],
      [backup, `0 matches added. ${length} were already here.`],
      [readSample("stored/backup-1.json"), `0 matches added. ${length} were already here.`],
    ]) {
      await chooseFile(other, "Restore", file);
      await expect(other.getByRole("dialog").getByRole("status")).toHaveText(message);
      await press(button(other, "Close"));
    }
    // An option that is newer than the sample is written out with its default.
    expect(await storedMatches(other)).toMatchObject(await storedMatches(page));
    await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
    await other.close();
  });

  test("a bad file is refused with its cause, and nothing stored is touched", async ({ page }, info) => {
    await storeVersion1(page, stored());
    await page.goto("./#/games");
    const naval = { ...record("naval"), id: "other" };
    const illegal = { ...naval, entries: [...naval.entries.slice(0, 4), { ...naval.entries[2], at: 1e6 }] };
    const backup = (...records) => ({
      backup: 1,
      preferences: { theme: "light" },
      matches: records.map((record) => ({ clock: 0, touched: 0, record })),
    });
    for (const [index, [content, cause]] of [
      [JSON.stringify(naval).slice(0, 900), "cut short"],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 1, 2, 3]), "not a text file"],
      [{ name: "quadrille" }, "not a Quadrille match"],
      [illegal, /Move 5 is illegal. \w+ has already been struck/],
      [{ ...naval, format: 3 }, "newer release"],
      [{ ...naval, rules: 99 }, "newer release"],
      [{ ...naval, game: "chess" }, "no game “chess”"],
      [Buffer.alloc(20_000_001, " "), "limit of 20 MB"],
      [{ ...backup(), backup: 2 }, "newer release"],
      [backup(naval, illegal), "Match 2 of the backup: Move 5 is illegal"],
    ].entries()) {
      const path = info.outputPath(`${index}.json`);
      // The browser reads a file on disk itself, whereas Playwright would send it a buffer as base64.
      writeFileSync(path, content.length ? content : JSON.stringify(content));
      await chooseFile(page, "Load a match", path);
      await expect(page.getByRole("alert")).toContainText(cause);
      await press(button(page, "Close"));
    }
    expect((await storedMatches(page)).map(({ id }) => id).sort()).toEqual(
      stored()
        .matches.map(({ id }) => id)
        .sort(),
    );
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });

  test("a damaged match hides no other, and spoils no backup", async ({ page }) => {
    const { matches, entries, preferences } = stored();
    const [first, second, ...intact] = matches;
    await storeVersion1(page, {
      preferences,
      matches: [{ ...first, players: null }, second, ...intact],
      entries: entries.filter(([[id]]) => id !== second.id),
    });
    await page.goto("./#/games");
    await expect(page.getByRole("alert")).toContainText("1 saved match is damaged");
    await expect(rows(page)).toHaveCount(intact.length + 1);
    expect(JSON.parse(readFileSync(await downloadWith(page, "Back up everything"))).matches).toHaveLength(
      intact.length,
    );
    await expect(page.getByText("2 damaged matches were left out")).toBeVisible();
    await page.goto(`./#/${second.game}/play/${second.id}`);
    await expect(page.getByRole("alert")).toContainText("The saved match is damaged");
  });

  for (const [state, owner, method, error] of [
    ["forbidden", "IDBFactory", "open", "SecurityError"],
    ["full", "IDBObjectStore", "put", "QuotaExceededError"],
  ]) {
    test(`when storage is ${state}, play goes on, with a notice and a file to save`, async ({ page }) => {
      await page.addInitScript(`${owner}.prototype.${method} = () => { throw new DOMException("No", "${error}"); }`);
      await fireOnce(page);
      await expect(page.getByRole("alert")).toContainText("not being saved");
      expect(JSON.parse(readFileSync(await downloadWith(page, "Save to a file"))).entries).toHaveLength(4);
      await press(link(page, "Home"));
      await press(page.getByRole("link", { name: /Continue/ }));
      await fireAgainAndResign(page);
      await expect(playAgainButton(page)).toBeVisible();
    });
  }

  test("two tabs on one match cannot overwrite each other", async ({ page, context }) => {
    await fireOnce(page);
    await reloadOnceSaved(page, 4);
    await expect(cellOf(page, "F6")).toBeVisible();
    const other = await context.newPage();
    await other.goto(page.url());
    await fireAt(other, "F6");
    await expect.poll(async () => (await storedMatches(other))[0].length).toBeGreaterThan(4);
    await other.close();

    const overtaken = page.getByText("This match went on in another tab");
    // A real click would focus the tab and show the notice first. Moving before the notice is the harder case.
    await cellOf(page, "E5").dispatchEvent("click");
    await expect(overtaken).toBeVisible();
    await press(button(page, "Continue here"));
    await expect(cellOf(page, "F6")).not.toHaveAccessibleName(/open sea/);
    await expect(cellOf(page, "E5")).toHaveAccessibleName(/open sea/);
  });
});

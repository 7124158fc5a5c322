// Browser tests of events: a whole class from the code to the podium, and the host's own word list.
import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { hostEvent, joinAll, race } from "../testing/event.ts";
import { disconnectAll } from "../testing/test-client.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { heading, PHONE, test } from "./testing/online.ts";
import { dice, foundWords, readTray, wordField } from "./testing/words.ts";

test.afterEach(disconnectAll);

const QUIET_PHONE = { ...PHONE, reducedMotion: "reduce" };
const POINTS_BY_LENGTH = [0, 0, 0, 2, 3, 4, 5];

async function joinByName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

async function enterWord(page, word) {
  await wordField(page).fill(word);
  await wordField(page).press("Enter");
}

test("a host, a big screen, three phones and 27 scripted players go through a race and an arena to the podium", {
  tag: "@laptop",
}, async ({ newPlayer, baseURL, consoleErrors }) => {
  const host = await newPlayer();
  await host.goto("./");
  await link(host, "Host an event").click();
  await button(host, /^Hidden Words, 20 minutes/).click();
  for (const round of [4, 3, 2]) await button(host, `Remove round ${round}`).click();
  await button(host, /^1 Hidden Words · race/).click();
  await host.getByRole("switch", { name: /rich/i }).check();
  await button(host, "Done").click();
  await button(host, /^2 Hidden Words · arena/).click();
  await host.getByLabel("Game", { exact: true }).selectOption("Naval Battle");
  await button(host, "Done").click();
  await host.getByLabel("Title").fill("CM2 B");
  await expectAccessible(host);
  await button(host, "Create the event").click();
  const screen = await host.context().newPage();
  await screen.goto(`./${await link(host, "Open the big screen").getAttribute("href")}`);
  const address = await host.getByLabel("Link to share").inputValue();
  const id = address.split("/").at(-1);

  // A phone joins before each nine scripted players, so that the arena's first pairs never have two phones.
  const phones = [];
  const scripted = [];
  for (const [index, name] of ["Inès", "=Timéo", "<b>Lou</b>"].entries()) {
    const page = await newPlayer(QUIET_PHONE);
    await page.goto(index === 0 ? "./join" : address);
    if (index === 0) {
      await page.getByRole("textbox", { name: "Code" }).fill(await screen.locator(".join-poster > b").innerText());
      await button(page, "Join").tap();
    }
    await joinByName(page, name);
    await expect(heading(page, "You’re in!")).toBeVisible();
    phones.push({ page, name });
    scripted.push(
      ...(await joinAll(
        baseURL,
        id,
        [..."ABCDEFGHI"].map((letter) => `Pupil ${letter}${index}`),
      )),
    );
  }
  await expect(heading(screen, "30 players")).toBeVisible();
  await expect(screen.getByText("<b>Lou</b>")).toBeVisible();
  for (const page of [screen, phones[0].page]) await expectAccessible(page);

  // The race. Everyone enters the first few of the tray's words, and the test counts their points.
  await button(screen, "Start round 1").click();
  for (const { page } of phones) await expect(wordField(page)).toBeVisible();
  const words = (await readTray(phones[0].page)).map(({ spelling }) => spelling).reverse();
  const scores = new Map();
  const scoreOf = (count) =>
    words.slice(0, count).reduce((sum, { length }) => sum + (POINTS_BY_LENGTH[length] ?? 11), 0);
  for (const [index, player] of scripted.entries()) {
    const client = await player.nextMatch();
    await client.move({ type: "start" });
    for (const word of words.slice(0, index % 4)) expect(await client.move({ type: "word", word })).toBeUndefined();
    scores.set(player.name, scoreOf(index % 4));
    player.raceMatch = client.match;
    client.leave();
  }
  for (const [index, { page, name }] of phones.entries()) {
    for (const word of words.slice(0, 6 - index)) await enterWord(page, word);
    await expect(foundWords(page)).toHaveCount(6 - index);
    scores.set(name, scoreOf(6 - index));
  }
  await phones[1].page.reload();
  await expect(foundWords(phones[1].page)).toHaveCount(5);
  await expect(phones[2].page.locator(".own-rank")).toHaveText("3rd");
  const ranking = screen.getByRole("list", { name: "Ranking" }).getByRole("listitem");
  await expect(ranking).toHaveCount(7);
  await expect(ranking.first()).toHaveText(new RegExp(`^1Inès\\d*${scoreOf(6)}$`));
  await expect(screen.getByText(/^The room has found 6 of/)).toBeVisible();
  await expectAccessible(screen);

  await button(host, "Pause").click();
  await expect(heading(phones[0].page, "Paused")).toBeVisible();
  await expect(dice(phones[0].page)).toHaveCount(0);
  await button(host, "Resume").click();
  await expect(foundWords(phones[0].page)).toHaveCount(6);
  // A phone may try its paused match once more before it hears of the pause, and the browser reports the refusal.
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.includes("status of 409")));
  await button(host, "End the round").click();
  await button(host.getByRole("dialog"), "End the round").click();
  await expect(heading(screen, "Nobody found")).toBeVisible();
  await expect(phones[0].page.locator(".rank-tile").first()).toContainText("+30 points");
  for (const page of [screen, host, phones[0].page]) await expectAccessible(page);
  const points = new Map(
    [...scores].map(([name, score]) => [name, 1 + [...scores.values()].filter((other) => other < score).length]),
  );

  // The arena. In each first match, a scripted player gives up.
  // Only those who have asked for their place lately are paired.
  await expect
    .poll(async () => {
      await Promise.all(scripted.map((player) => player.call("mine")));
      return host.getByText("away", { exact: true }).count();
    })
    .toBe(0);
  await button(host, "Start round 2").click();
  for (const { page } of phones) await expect(button(page, "Random")).toBeVisible();
  const played = new Set();
  const clients = await Promise.all(scripted.map((player) => player.nextMatch(player.raceMatch)));
  for (const client of clients.filter(({ match }) => !played.has(match) && played.add(match))) {
    const { chairs, you } = client.state.seating;
    expect(await client.send({ type: "resign" })).toBeUndefined();
    const winner = chairs[1 - you];
    if (!winner.bot) points.set(winner.name, points.get(winner.name) + 2);
  }
  await expect(ranking.first()).toHaveText(/2$/);
  await button(screen, "End the round").click();
  await button(screen.getByRole("dialog"), "End the round").click();

  const best = [...points].sort(([, a], [, b]) => b - a);
  const podium = screen.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(podium).toHaveText(best.slice(0, 3).map(([name, total], index) => `${name}${index + 1}${total} points`));
  await expect(phones[1].page.locator(".rank-tile").last()).toContainText("2nd");
  await expectAccessible(screen);

  const [download] = await Promise.all([
    host.waitForEvent("download"),
    button(host, "Download for a spreadsheet").click(),
  ]);
  const bytes = await readFile(await download.path());
  expect(bytes.toString().slice(0, 5)).toBe("\ufeffRank");
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.map((row) => [row.Name, Number(row.Points), Number(row["Round 1 (Hidden Words) score"])]).sort()).toEqual(
    best.map(([name, total]) => [name.replace(/^=/, "'="), total, scores.get(name)]).sort(),
  );

  await button(host, /Inès/).click();
  await link(host, "Replay").click();
  await expect(host.locator(".replay-bar")).toBeVisible();
  await host.goBack();
  await button(host, "Run it again").click();
  await expect(host.getByText("Nobody has joined yet.")).toBeVisible();
  expect(host.url()).not.toContain(id);
});

test("the host's own word list counts on a phone that does not have it", { tag: "@laptop" }, async ({ newPlayer }) => {
  const [host, phone] = [await newPlayer(), await newPlayer(QUIET_PHONE)];
  await host.goto("./#/events");
  await button(host, /^Hidden Words, 20 minutes/).click();
  await button(host, /^1 Hidden Words · race/).click();
  const load = async (group, name, text) => {
    await host
      .getByRole("group", { name: group })
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(host.getByRole("group", { name: group }).getByRole("combobox")).toContainText(name);
  };
  await load(/dice/i, "z.txt", "Z;Z;Z;Z;Z;Z\n".repeat(9));
  await load(/list/i, "sleep.txt", "zzzzz\nzebra\n");
  await expect(host.getByText("Your list is sent to the server")).toBeVisible();
  await button(host, "Done").click();
  await host.getByRole("switch", { name: "Names chosen by the server" }).check();
  await button(host, "Create the event").click();
  await phone.goto(await host.getByLabel("Link to share").inputValue());
  await button(phone, "Join").tap();
  await expect(phone.getByText("Orange Fox")).toBeVisible();
  await button(host, "Start round 1").click();
  await enterWord(phone, "zzzzz");
  await expect(foundWords(phone)).toHaveCount(1);

  await button(host, /Orange Fox/).click();
  await button(host, "Remove from the event").click();
  await button(host.getByRole("dialog", { name: "Remove Orange Fox?" }), "Remove from the event").click();
  await expect(phone.getByText("The host has removed you")).toBeVisible();
});

test("a latecomer plays both explorers of a race, and is carried to the next game", { tag: "@phone" }, async ({
  newPlayer,
  baseURL,
}) => {
  const page = await newPlayer(PHONE);
  const host = await hostEvent(baseURL, [race("island", { floods: 1 }), race("chainshot")]);
  await host.call("next");
  await page.goto(`./#/events/${host.id}`);
  await joinByName(page, "Ann");
  await expect(page.locator(".stage .board")).toBeVisible();
  await page.goto("./");
  await page.getByRole("link", { name: /CM2 B/ }).tap();
  // The second flood may sink the island, so nothing is expected of the board after it.
  for (const player of [1, 2]) {
    const prompt = page.locator(".prompt", { hasText: `Player ${player}` });
    await expect(prompt).toBeVisible();
    await button(page, /^End (the )?turn/).tap();
    await expect(prompt).toBeHidden();
  }
  await host.call("next");
  await expect(heading(page, "Chain Shot")).toBeAttached();
  const [{ rounds }] = await host.call("results");
  const { entries } = (await host.api.record(rounds[0].matches[0])).value;
  expect(entries.flatMap(({ seat, move }) => (move ? seat : []))).toEqual([0, 1]);
});

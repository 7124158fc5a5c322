// Tests of `quadrille bot join`, which seats a program at a match of the built server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { writeBot } from "../cli/testing/bots.ts";
import { COMMAND, scratchFolder } from "../cli/testing/command.ts";
import { startServer } from "../testing/server.ts";
import { TestClient } from "../testing/test-client.ts";
import { startTestServer } from "./people.ts";

const scratch = scratchFolder();
const BOT = writeBot(scratch, "mine.py");
const { server, device } = await startTestServer();

function join(bot, link, ...flags) {
  const child = spawn(process.execPath, [COMMAND, "bot", "join", bot, link, "--move-seconds", "60", ...flags]);
  onTestFinished(() => child.kill());
  let text = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (more) => (text += more));
  return { child, ended: once(child, "close").then(([status]) => ({ status, text })) };
}

/** A person who has invited someone, and the link of the invitation. */
async function invite(game, terms = {}) {
  const ada = device("Ada");
  const person = await ada.join(await ada.create({ game, ...terms }));
  return { ada, person, link: `${server.url}#/${game}/online/${person.match}` };
}

test("a program plays a whole match, is marked as a bot, and enters no list of rivals", async () => {
  const { ada, person, link } = await invite("words", { options: { mode: "duel", rounds: 1 } });
  const { ended } = join(BOT, link);
  await person.move({ type: "start" });
  await person.until(({ play }) => play.view.turns.length > 0);
  await person.move({ type: "end" });
  expect(await ended).toEqual({ status: 0, text: expect.stringContaining("A draw.") });
  expect(person.state.seating.chairs[1]).toMatchObject({ name: "mine.py", program: true });
  expect(accepted(await ada.api.record(person.match)).players).toEqual([
    { name: "Ada" },
    { name: "mine.py", program: true },
  ]);
  expect(await ada.call("me/rivals")).toEqual([]);
});

test("a program cannot agree to a rated match", async () => {
  const { person } = await invite("naval", { rated: true });
  const program = await device().join(person.match);
  await program.send({ type: "sit", name: "Sly", program: true, rated: true });
  expect(program.state.seating.chairs.map(({ rated }) => rated)).toEqual([true, undefined]);
});

test.each([{}, { days: 3 }])(
  "with %j, it stays for a rematch, still marked, and Ctrl-C gives that up",
  async (terms) => {
    const { ada, person, link } = await invite("naval", terms);
    const { child, ended } = join(BOT, link, "--rematch", "--name", "Ada’s bot");
    await person.until(({ play }) => play);
    await person.send({ type: "resign" });
    await person.send({ type: "rematch" });
    const next = await ada.join((await person.until(({ seating }) => seating.rematch)).seating.rematch);
    await next.until(({ play }) => play?.view.sides[0].placed);
    expect(next.state.seating.chairs[0]).toMatchObject({ name: "Ada’s bot", program: true });
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    expect((await next.until(({ play }) => play.result)).play.result.outcome.winners).toEqual([1]);
  },
);

test("it plays a game in real time", async () => {
  const { person, link } = await invite("panels");
  join(writeBot(scratch, "swapper.py", 'message["moves"].reverse()'), link);
  const hasSwapped = ({ seat, events }) => seat === 1 && events[0].changes.length > 0;
  expect((await person.until(({ log }) => log.filter(hasSwapped).length >= 3)).play.result).toBeUndefined();
});

test("an illegal move gives up the match, and the command says why", async () => {
  const { person, link } = await invite("naval");
  const { ended } = join(writeBot(scratch, "early.py", 'message["moves"][0] = {"type": "missile", "cell": 0}'), link);
  expect(await ended).toEqual({ status: 1, text: expect.stringMatching(/illegal move: .*missile.*Place your fleet/) });
  expect((await person.until(({ play }) => play?.result)).play.result.outcome.winners).toEqual([0]);
});

test("a link that leads to no free seat is refused with the cause", async () => {
  const { link } = await invite("chainshot", { others: [] });
  const links = [link, `${server.url}#/naval/online/0123`, `${server.url}elsewhere/#/naval/online/0123`, server.url];
  expect(await Promise.all(links.map((one) => join(BOT, one).ended))).toEqual([
    { status: 1, text: expect.stringContaining("already started") },
    { status: 1, text: expect.stringMatching(/^quadrille: .*match.*\n$/) },
    { status: 1, text: expect.stringContaining("No Quadrille server answers") },
    { status: 2, text: expect.stringContaining("is not the link of an online match") },
  ]);
});

test("a private server asks for its access code", async () => {
  const locked = await startServer("--access-code", "open sesame");
  const [api, token] = [new Api(locked.url, { accessCode: "open sesame" }), "a".repeat(32)];
  const { id } = accepted(await api.create({ token, name: "Ada", game: "naval", others: ["free"] }));
  const person = await new TestClient(api, id, token).arrived();
  onTestFinished(() => locked.stop().finally(() => person.leave()));
  const link = `${locked.url}#/naval/online/${id}`;
  expect(await Promise.all([join(BOT, link).ended, join(BOT, link, "--access-code", "barley").ended])).toEqual([
    { status: 1, text: expect.stringContaining("--access-code") },
    { status: 1, text: expect.stringContaining("not the server's access code") },
  ]);
  join(BOT, link, "--access-code", "open sesame");
  await person.until(({ play }) => play?.view.sides[1].placed);
});

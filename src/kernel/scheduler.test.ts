import { expect, test } from "vitest";
import { playOut } from "./play-match.ts";
import { Scheduler } from "./scheduler.ts";
import { BOT, PERSON, startRace, TURN_MS, timed } from "./testing/race.ts";

const ALL_AT_ONCE = { waitingFor: () => [0, 1] };

function seated(changes, players) {
  const match = startRace(changes, players);
  return { match, scheduler: new Scheduler(match) };
}

test("only bots are asked, once each, with their own view", () => {
  const { scheduler } = seated(ALL_AT_ONCE, [PERSON, BOT]);
  expect(scheduler.botRequests(0)).toMatchObject([{ seat: 1, view: { total: 0, viewer: 1 } }]);
  expect([scheduler.botRequests(0), scheduler.next()]).toEqual([[], undefined]);
});

test("answers are played earliest first, counted from the question", () => {
  const { match, scheduler } = seated(ALL_AT_ONCE, [BOT, BOT]);
  for (const { seat, answer } of scheduler.botRequests(100)) answer({ move: 1, afterMs: seat === 0 ? 50 : 20 });
  scheduler.next().run();
  scheduler.next().run();
  expect(match.record.entries).toMatchObject([
    { seat: 1, at: 120 },
    { seat: 0, at: 150 },
  ]);
});

test.each([
  [TURN_MS - 1, 5],
  [TURN_MS, "pass"],
])("an answer after %i ms, against a deadline, gives the move %j", (afterMs, move) => {
  const { match, scheduler } = seated(timed(), [BOT, PERSON]);
  scheduler.botRequests(0)[0].answer({ move: 5, afterMs });
  scheduler.next().run();
  expect(match.record.entries).toEqual([{ at: afterMs, seat: 0, move }]);
});

test("an answer to a turn that has ended is dropped, and the bot is asked again", () => {
  const { match, scheduler } = seated({ ...timed(), ...ALL_AT_ONCE }, [BOT, PERSON]);
  const [late] = scheduler.botRequests(0);
  scheduler.next().run();
  late.answer({ move: 5 });
  expect(scheduler.next().dueAt).toBe(2 * TURN_MS);
  expect(scheduler.botRequests(match.elapsed)).toMatchObject([{ seat: 0 }]);
});

test("nothing is left to do after a resignation", () => {
  const { match, scheduler } = seated(timed(), [BOT, PERSON]);
  scheduler.botRequests(0)[0].answer({ move: 5 });
  match.resign(1, 0);
  expect([scheduler.next(), scheduler.botRequests(0)]).toEqual([undefined, []]);
});

test("a bot's illegal move is an error", () => {
  const { scheduler } = seated({}, [BOT, PERSON]);
  scheduler.botRequests(0)[0].answer({ move: "jump" });
  expect(() => scheduler.next().run()).toThrow('Seat 0 was refused "jump": malformed-move');
});

test("a move that another player's made illegal is dropped, and the bot is asked again", () => {
  const { match, scheduler } = seated(ALL_AT_ONCE, [BOT, PERSON]);
  scheduler.botRequests(0)[0].answer({ move: 9, afterMs: 100 });
  for (const at of [10, 20]) match.play(1, 9, at);
  scheduler.next().run();
  expect(scheduler.botRequests(100)).toMatchObject([{ seat: 0, view: { total: 18 } }]);
});

test("bots play a match out on a virtual clock", async () => {
  const match = startRace(timed(), [BOT, BOT]);
  const bot = { decide: () => ({ move: 5, afterMs: 400 }) };
  await playOut(match, [bot, bot]);
  expect(match.record.entries.map(({ at }) => at)).toEqual([400, 800, 1000, 1400, 1800]);
  expect(match.outcome).toEqual({ winners: [1], placings: [2, 1] });
});

// The tests that every game must pass. They play random matches, and check that each one ends, replays, keeps its
// secrets and has its texts.
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { type Refusal, seatsUpTo, type Viewer } from "../kernel/game.ts";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { formatRefusal } from "../kernel/language.ts";
import { Match } from "../kernel/match.ts";
import { botStream, playOut } from "../kernel/play-match.ts";
import { Chance, streamOf } from "../kernel/random.ts";
import { makeRecordText, parseRecord } from "../kernel/record.ts";
import { formatCategory, formatScore } from "../kernel/score.ts";
import { findStreams } from "../kernel/testing/find-streams.ts";
import type { Fixtures } from "../kernel/testing/fixtures.ts";
import { accepted, MAX_MOVES, randomPlay, startTestMatch } from "../kernel/testing/random-play.ts";
import { asJson, snapshot } from "../kernel/testing/snapshot.ts";
import { strictTranslate } from "../kernel/testing/strict-translate.ts";
import { applyPatch, diff } from "../protocol/patch.ts";
import { games } from "./games.ts";

const SEEDS = ["first", "second"];
const MALFORMED = [undefined, null, -0.5, "no-such-move", [[]], {}, { type: "no-such-move" }];
const fixturesByPath = import.meta.glob<Fixtures>("../games/*/testing/fixtures.ts", { eager: true, import: "default" });

const viewersOf = (match: Match): Viewer[] => [...seatsUpTo(match.players.length), "spectator"];
const snapshotOf = (match: Match) => snapshot([match.state, match.length, match.deadline, match.outcome]);

describe.each(games)("$id", async (game) => {
  const path = `../games/${game.id}/testing/fixtures.ts`;
  const fixtures = fixturesByPath[path];
  test("has fixtures", () => expect(fixtures?.setups.length ?? 0, `the setups of ${path}`).toBeGreaterThan(0));
  if (!fixtures) return;

  const rules = (await game.rules()).default;
  const narrator = (await game.narrator()).default;
  const translators = await Promise.all(
    LANGUAGES.map(async (language) => strictTranslate(language, (await game.text(language)).default)),
  );
  const cases = fixtures.setups.flatMap((setup) => SEEDS.map((seed) => ({ setup, seed })));
  const startAll = () => Promise.all(cases.map(({ setup, seed }) => startTestMatch(rules, setup, seed)));
  const finishAll = async () => (await startAll()).map((match) => [...randomPlay(match, fixtures)][0]);
  let finished: Promise<Match[]> | undefined;
  const finishedMatches = () => (finished ??= finishAll());

  function expectTextsToExist(match: Match): void {
    const names = match.players.map((_, seat) => `Seat ${seat}`);
    for (const t of translators) {
      const context = { t, options: match.options, names };
      const lines = match
        .logFor("all")
        .flatMap(({ events }) => events.flatMap((event) => narrator.narrate(event, context)));
      expect(lines.length).toBeGreaterThan(0);
      for (const { text } of lines) expect(text).not.toMatch(/^\s*$|undefined|NaN|\[object|\{\{/);
      for (const name of Object.keys(match.stats)) expect(t(`stats.${name}`)).not.toBe("");
      const scoring = rules.scoring(match.options, names.length);
      expect(Object.keys(match.stats)).toContain(scoring.stat);
      expect(`${formatCategory(scoring.mode, t)} ${formatScore(scoring, 2, t)}`).toMatch(/\S .*2/);
      if (match.outcome.reason) expect(t(`reason.${match.outcome.reason}`)).not.toBe("");
    }
  }

  test("random legal play ends, with winners among the seats and stats for each seat", async () => {
    for (const match of await finishedMatches()) {
      const seats = seatsUpTo(match.players.length);
      expect(seats).toEqual(expect.arrayContaining([...match.outcome.winners]));
      if (rules.cooperative) expect([0, seats.length]).toContain(match.outcome.winners.length);
      for (const values of Object.values(match.stats))
        expect(values.map(Number.isFinite)).toEqual(seats.map(() => true));
    }
  });

  test("the same seed and moves give the same state and events", async () => {
    const fresh = await startAll();
    for (const [index, first] of (await finishedMatches()).entries()) {
      const second = fresh[index];
      for (const entry of first.record.entries) {
        accepted("move" in entry ? second.play(entry.seat, entry.move, entry.at) : second.append(entry));
      }
      expect(second.state).toEqual(first.state);
      expect(second.logFor("all")).toEqual(first.logFor("all"));
    }
  });

  test("play never changes an earlier state", async () => {
    for (const match of await startAll()) {
      const history = Array.from(randomPlay(match, fixtures), ({ state }) => ({ state, before: snapshot(state) }));
      for (const { state, before } of history) expect(snapshot(state)).toBe(before);
    }
  });

  test("patches bring a client from each view to the next, as the server sends them", async () => {
    for (const match of await startAll()) {
      let sent = match.view(0);
      let known = asJson(sent);
      for (const _ of randomPlay(match, fixtures)) {
        const view = match.view(0);
        known = applyPatch(known, asJson(diff(sent, view) ?? {}));
        sent = view;
        if (!isDeepStrictEqual(known, asJson(view))) expect(known).toEqual(asJson(view));
      }
    }
  });

  test("a record survives JSON and replays, with nothing loaded", async () => {
    for (const match of await finishedMatches()) {
      const record = accepted(parseRecord(JSON.parse(makeRecordText(match.record))));
      expect(record).toEqual(match.record);
      const replayed = accepted(Match.replay(rules, record));
      expect(replayed.state).toEqual(match.state);
      expect(replayed.outcome).toEqual(match.outcome);
      expect(replayed.logFor("all")).toEqual(match.logFor("all"));
    }
  });

  test("a finished match goes back to any earlier position", async () => {
    for (const match of await startAll()) {
      const seen = (from) => snapshot([snapshotOf(from), from.logFor("all").map(({ index }) => index)]);
      const history = Array.from(randomPlay(match, fixtures), seen);
      for (let length = match.length; length >= 0; length -= 7) expect(seen(match.upTo(length))).toBe(history[length]);
    }
  });

  test("a refused or malformed move changes nothing, and its refusal has a text", async () => {
    const refusals = new Map<string, Refusal>();
    for (const match of await startAll()) {
      const chance = new Chance(streamOf(match.record.seed, "refusals"));
      const stamper = await rules.stamps?.load(match.options);
      for (const { state, waitingFor, record } of randomPlay(match, fixtures)) {
        const before = snapshotOf(match);
        const earlier = chance.sample(record.entries, 3).flatMap((entry) => ("move" in entry ? [entry.move] : []));
        for (const seat of seatsUpTo(match.players.length + 1)) {
          const illegal = earlier.filter(
            (move) =>
              !(waitingFor.includes(seat) || (match.players[seat] && rules.mayInterrupt?.(state, seat))) ||
              !rules.play(state, seat, move, stamper?.stamp(state, seat, move)).ok,
          );
          for (const move of [...MALFORMED, ...illegal]) {
            const result = match.play(seat, move, match.elapsed);
            if (result.ok) expect.fail(`Seat ${seat} was allowed ${JSON.stringify(move)}`);
            refusals.set(result.error.code, result.error);
          }
        }
        expect(snapshotOf(match)).toBe(before);
      }
    }
    for (const t of translators)
      for (const refusal of refusals.values()) expect(formatRefusal(refusal, t)).not.toBe("");
  });

  test.runIf(fixtures.changeSecret)("a changed secret changes no view of those who may not know it", async () => {
    let compared = 0;
    for (const match of await startAll()) {
      const chance = new Chance(streamOf(match.record.seed, "secrets"));
      for (const { state, outcome } of randomPlay(match, fixtures)) {
        const before = snapshot(state);
        const changed = outcome ? undefined : fixtures.changeSecret(state, chance);
        expect(snapshot(state), "the state that changeSecret was given").toBe(before);
        if (!changed || snapshot(changed.state) === before) continue;
        for (const viewer of viewersOf(match).filter((viewer) => !changed.knownTo.includes(viewer))) {
          expect(snapshot(rules.view(changed.state, viewer)), `${viewer}'s view`).toBe(snapshot(match.view(viewer)));
          compared++;
        }
      }
    }
    expect(compared, "views compared after a real change").toBeGreaterThan(0);
  });

  test("views and visible events hold no seed, and no random stream but those that the game declares", async () => {
    const streams = new Set<string>();
    for (const match of await startAll()) {
      const inspect = (shown: unknown) => {
        const text = snapshot(shown);
        expect(text).not.toContain(match.record.seed);
        for (const stream of findStreams(text)) streams.add(stream);
      };
      for (const _ of randomPlay(match, fixtures)) for (const viewer of viewersOf(match)) inspect(match.view(viewer));
      for (const viewer of viewersOf(match)) inspect({ log: match.logFor(viewer) });
    }
    expect([...streams].sort(), `the streamsInView of ${path}`).toEqual(
      Object.keys(fixtures.streamsInView ?? {}).sort(),
    );
  });

  test("every event, stat and ending has a text in every language", async () => {
    for (const match of await finishedMatches()) expectTextsToExist(match);
  });

  test("the bots are those that it lists", async () => {
    expect(Object.keys((await game.bots()).default).sort()).toEqual([...game.botLevels].sort());
  });

  test.for(game.botLevels)("%s bots finish a match with no refused move", async (level) => {
    const maker = (await game.bots()).default[level];
    for (const setup of fixtures.setups) {
      const match = await startTestMatch(rules, setup, level, level);
      let decisions = 0;
      const bots = seatsUpTo(setup.seats).map(async (seat) => {
        const chance = new Chance(botStream(match.record.seed, seat));
        const bot = await maker.create({ seat, options: match.options, chance });
        // The view is cloned, as it is when sent to a worker.
        const decide = (view) => (++decisions > MAX_MOVES ? expect.fail("No end") : bot.decide(structuredClone(view)));
        return { decide };
      });
      // `playOut` throws if a move is refused.
      await playOut(match, await Promise.all(bots));
      expectTextsToExist(match);
    }
  });
});

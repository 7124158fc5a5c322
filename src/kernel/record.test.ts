import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRecordText, newRecord, parseRecord } from "./record.ts";
import { BOT } from "./testing/race.ts";

const fresh = () =>
  newRecord({ game: "race", options: { goal: 9 }, players: [{ name: 'Zoé "}\n' }, BOT] }, { version: 1 });
const entries = [
  { at: 0, seat: 0, move: { word: "été" }, stamp: true },
  { at: 5, seat: 0, act: "undo" },
  { at: 9, seat: 1, act: "resign" },
];
const record = { ...fresh(), marks: ["hint"], entries };

test.each([record, fresh()])("a record survives its text form", (written) => {
  expect(parseRecord(JSON.parse(makeRecordText(written)))).toEqual({ ok: true, value: written });
});

test("the text form has one entry a line", () => {
  const lines = makeRecordText(record).split("\n").slice(1, -2);
  expect(lines.map((line) => JSON.parse(line.replace(/,$/, "")))).toEqual(entries);
});

test("each new record has its own id and seed", () => {
  expect(fresh().id).not.toBe(record.id);
  expect(fresh().seed).not.toBe(record.seed);
});

test.each([[null], ["text"], [[]], [{}], [{ format: 1 }]])("%j is not a record", (data) => {
  expect(parseRecord(data).error).toEqual({ code: "not-a-record" });
});

test("a newer format is told from a broken one", () => {
  expect(parseRecord({ format: 3, game: "race" }).error).toEqual({ code: "newer-release" });
});

test.each([
  ["format", { format: 0 }],
  ["id", { id: "../up" }],
  ["date", { date: "yesterday" }],
  ["seed", { seed: "abc" }],
  ["marks.0", { marks: ["cheat"] }],
  ["players", { players: Array(9).fill(BOT) }],
  ["players.0.name", { players: [{ name: "x".repeat(25) }] }],
  ["players.0.bot", { players: [{ name: "", bot: "oracle" }] }],
  ["entries.0.at", { entries: [{ at: -1, seat: 0, move: 1 }] }],
  ["entries.0.seat", { entries: [{ at: 0, seat: 0.5, move: 1 }] }],
  ["entries.0.act", { entries: [{ at: 0, seat: 0, act: "win" }] }],
  ["entries.0.move", { entries: [{ at: 0, seat: 0 }] }],
])("a bad %s is named", (field, changes) => {
  expect(parseRecord({ ...record, ...changes }).error).toMatchObject({ code: "bad-record", field });
});

test("any value in any field is either kept or refused in a few words", () => {
  const property = fc.property(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), (field, value) => {
    const parsed = parseRecord({ ...record, [field]: value });
    if (parsed.ok) expect(Object.keys(parsed.value).sort()).toEqual(Object.keys(record).sort());
    else expect(JSON.stringify(parsed.error).length).toBeLessThan(300);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

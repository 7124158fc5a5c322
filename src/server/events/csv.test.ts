import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { resultsCsv } from "./csv.ts";

async function cellOf(name, language) {
  const csv = await resultsCsv([{ rank: 1, name, points: 2, rounds: [] }], [], language);
  return parse(csv, { bom: true, delimiter: language === "fr" ? ";" : "," })[1][1];
}

test.each([
  "=A1",
  "+33",
  "-2",
  "@home",
  "007",
  "1/2",
  "1e5",
  "12:30",
  "$5",
  "(3)",
  ".5",
  "May 5",
  "août 12",
  "VRAI",
  "#N/A",
])("the name %s is marked as text", async (name) => expect(await cellOf(name, "fr")).toBe(`'${name}`));

test.each(["Zoé", "Marie 2", "May", 'Le "Chef"', "A;B,C", "R2D2", "Vraiment"])(
  "the name %s is kept as it is",
  async (name) => expect([await cellOf(name, "en"), await cellOf(name, "fr")]).toEqual([name, name]),
);

test("a row has the team, and leaves empty the rounds that the player missed", async () => {
  const rounds = [
    { round: 1, game: "words", kind: "race" },
    { round: 2, game: "naval", kind: "arena" },
  ];
  const player = { rank: 1, name: "Léa", points: 4, team: "stars", rounds: [null, { rank: 2, points: 4 }] };
  const [header, row] = (await resultsCsv([player], rounds, "fr")).split("\r\n");
  expect(header.split(";").slice(3, 5)).toEqual(["Équipe", "Manche 1 (Mots cachés) rang"]);
  expect(row).toBe("1;Léa;4;Étoiles;;;;2;4");
});

import { expect, test } from "vitest";
import { resultsCsv } from "./csv.ts";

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

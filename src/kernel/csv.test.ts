import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { makeCsv } from "./csv.ts";

const cellOf = (value, language) =>
  parse(makeCsv([[1, value]], language), { bom: true, delimiter: language === "fr" ? ";" : "," })[0][1];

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
])("the name %s is marked as text", (name) => expect(cellOf(name, "fr")).toBe(`'${name}`));

test.each(["Zoé", "Marie 2", "May", 'Le "Chef"', "A;B,C", "R2D2", "Vraiment"])("the name %s is kept as it is", (name) =>
  expect([cellOf(name, "en"), cellOf(name, "fr")]).toEqual([name, name]),
);

test.each([
  [-120, "-120", "-120"],
  [62.5, "62.5", "62,5"],
])("the number %d stays a number", (number, english, french) => {
  expect([cellOf(number, "en"), cellOf(number, "fr")]).toEqual([english, french]);
});

// Tests how a sheet's boards are shared between its pages.

import { expect, test } from "vitest";
import { paginate } from "./page-layout.ts";

test.each([
  [1, "0"],
  [3, "012"],
  [4, "01 23"],
  [5, "012 34"],
  [7, "012 34 56"],
])("%i boards go on the pages %s", (count, pages) => {
  expect(paginate(count).map((indexes) => indexes.join(""))).toEqual(pages.split(" "));
});

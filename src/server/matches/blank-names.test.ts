import { expect, test } from "vitest";
import { blankNames } from "./blank-names.ts";

test.each([
  ["Hi ZOÉ, hi zoé's cat", ["Zoé"], "Hi …, hi …'s cat"],
  ["Al is also there", ["Al"], "… is also there"],
  ["Ann (bis) and Ann", ["Ann", "Ann (bis)"], "… and …"],
  ["a.b axb J-P", ["a.b", "J-P"], "… axb …"],
  ["Hello", [""], "Hello"],
])("%s without %j", (text, names, expected) => expect(blankNames(text, names)).toBe(expected));

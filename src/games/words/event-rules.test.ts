import { expect, test } from "vitest";
import { accepted } from "../../kernel/testing/random-play.ts";
import eventRules from "./event-rules.ts";
import { fold } from "./rules/letters.ts";
import { parseLexicon } from "./rules/lexicon.ts";
import { findWords } from "./rules/solver.ts";

const { toText, fromText } = eventRules.files;

test("a host's list is the same after its trip to the server, whatever its order and line ends", async () => {
  const packed = accepted(await fromText("\ufeffZèbre\r\nété\r\n\r\nane\nâne\nice cream\n"));
  expect(toText(packed).split("\n")).toEqual(["ane", "âne", "été", "zèbre"]);
  expect(accepted(await fromText(toText(packed)))).toBe(packed);
  expect((await fromText("12\n")).error.code).toBe("words-none");
});

test("on dice that are all alike, the quick search that a server uses gives up where the full one goes on", async () => {
  const lexicon = parseLexicon(accepted(await fromText(["aaa", `${"a".repeat(12)}b`].join("\n"))));
  const search = (isQuick) => findWords(Array(36).fill("a"), lexicon, fold, { isQuick });
  expect([search(true).complete, search(false).complete]).toEqual([false, true]);
  expect(search(true).words).toEqual(search(false).words);
});

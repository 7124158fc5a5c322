import { expect, test } from "vitest";
import { randomPlay, startTestMatch } from "../../../kernel/testing/random-play.ts";
import fixtures from "../testing/fixtures.ts";
import rules from "./index.ts";
import { stamperOf } from "./stamps.ts";
import { loadVocabulary } from "./vocabulary.ts";

test.each(fixtures.setups)(
  "once its rounds are searched, a match gets the same stamps with no search, with %j",
  async (setup) => {
    const match = await startTestMatch(rules, setup, "ahead");
    const searched = structuredClone(await rules.stamps.precompute(match.state));
    const stamper = stamperOf(
      { ...(await loadVocabulary(match.options)), wordsOn: () => expect.fail("It searched") },
      searched,
    );
    const states = [];
    for (const { state } of randomPlay(match, fixtures)) states.push(state);
    const { entries } = match.record;
    expect(entries.map(({ seat, move }, index) => stamper.stamp(states[index], seat, move))).toEqual(
      entries.map(({ stamp }) => stamp),
    );
  },
);

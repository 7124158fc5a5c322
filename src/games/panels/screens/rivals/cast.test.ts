// Tests that a bot's name and its face belong to the same rival, in every language.

import { expect, test } from "vitest";
import { BOT_LEVELS } from "../../../../kernel/bot.ts";
import type { Player } from "../../../../kernel/player.ts";
import { must } from "../../../../kernel/result.ts";
import type english from "../../text/en.json";
import { rivalAt } from "./cast.ts";

const LANGUAGES = Object.entries(
  import.meta.glob<typeof english>("../../text/*.json", { eager: true, import: "default" }),
);

test.each(LANGUAGES)("the bots' names in %s are those of the rivals who play them", (_, { characters, campaign }) => {
  for (const bot of BOT_LEVELS) {
    const players: Player[] = [
      { name: "", bot },
      { name: "", bot },
    ];
    expect(players.map((_, seat) => campaign[must(rivalAt(players, seat))].name)).toEqual(characters[bot]);
  }
});

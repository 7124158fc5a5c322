import { playBots } from "../../src/catalog/bot-match.ts";
import { setupOf } from "../../src/catalog/daily.ts";
import { findGame } from "../../src/catalog/games.ts";
import { dayOf } from "../../src/kernel/calendar.ts";

/** Today's daily challenge of Naval Battle, and the entries of a finished attempt at it. */
export async function dailyAttempt() {
  const daily = { game: "naval", day: dayOf(Date.now()), language: "en" };
  const setup = setupOf({ ...daily, game: findGame("naval") });
  const { entries } = (await playBots({ ...setup, players: [{ name: "", bot: "easy" }] })).record;
  return { daily, entries };
}

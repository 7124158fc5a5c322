// The daily challenges: the setup of a game's challenge on a given day, and whether a record is an attempt at one.

import type { Manifest } from "../games/manifest.ts";
import { type Day, dayOf } from "../kernel/calendar.ts";
import { DICTIONARIES, type Dictionary } from "../kernel/dictionary.ts";
import { seedFromText } from "../kernel/random.ts";
import type { MatchRecord, Setup } from "../kernel/record.ts";
import { findGame } from "./games.ts";

/** One game's challenge on one day. The language matters only where the game's options follow it. */
export interface DailyChallenge {
  readonly game: Manifest;
  readonly day: Day;
  readonly language: Dictionary;
}

type Header = Omit<MatchRecord, "entries">;

export function setupOf({ game, day, language }: DailyChallenge): Setup & Pick<MatchRecord, "seed"> {
  const { seats = 1, options } = game.daily(language);
  const players = Array.from({ length: seats }, () => ({ name: "" }));
  return { game: game.id, options, players, seed: seedFromText(`daily/${game.id}/${day}`) };
}

/** Returns a test of whether a record is an attempt at this challenge, which it is if it has the same seed and options. */
export function isAttemptAt(challenge: DailyChallenge): (header: Header) => boolean {
  const { game, seed, options } = setupOf(challenge);
  return (header) =>
    header.game === game &&
    header.seed === seed &&
    Object.entries(options).every(([name, value]) => header.options[name] === value);
}

/** Returns the challenge that a record is an attempt at, if any. An attempt belongs to the day on which it began, however late it ends. */
export function dailyChallengeOf(header: Header): DailyChallenge | undefined {
  const game = findGame(header.game);
  const day = dayOf(Date.parse(header.date));
  return game && DICTIONARIES.map((language) => ({ game, day, language })).find((one) => isAttemptAt(one)(header));
}

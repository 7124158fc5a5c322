// The setup of an event's round: which of a game's modes it plays, with which options and how many seats.

import type { Manifest } from "../games/manifest.ts";
import { findMode, type Mode } from "../games/mode.ts";
import type { GameTypes, Refusal, Rules } from "../kernel/game.ts";
import { fail, type Result } from "../kernel/result.ts";
import type { RoundKind } from "../kernel/round.ts";
import { checkOptions, checkSetup } from "../kernel/setup.ts";

export function modesFor({ modes }: Manifest, kind: RoundKind): Mode[] {
  return modes.filter(({ venues }) => venues.includes(kind));
}

/** A race has the fewest seats that the rules allow, and its player plays them all. */
export function seatCountOf(rules: Rules, kind: RoundKind, options: GameTypes["options"]): number {
  return kind === "arena" ? 2 : rules.seats(options).min;
}

/** Returns a round's options with their defaults. If they name no mode, it is the game's first for this kind of round. */
export function checkRound(
  game: Manifest,
  rules: Rules,
  { kind, options: given }: { readonly kind: RoundKind; readonly options: GameTypes["options"] },
): Result<GameTypes["options"], Refusal> {
  const modes = modesFor(game, kind);
  const options = checkOptions(rules, { ...modes[0]?.options, ...given });
  if (!options.ok) return options;
  const seats = seatCountOf(rules, kind, options.value);
  if (!modes.includes(findMode(game.modes, options.value, seats))) return fail({ code: `no-${kind}` });
  // A round's own files go to the server with it, so they are no reason to refuse it.
  if (rules.browserOnly?.(options.value) && !rules.files?.(options.value).length) return fail({ code: "not-online" });
  return checkSetup(rules, options.value, seats);
}

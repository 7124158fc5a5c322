// Remembers each game's last options and players in the preferences.

import * as v from "valibot";
import type { Manifest } from "../../games/manifest.ts";
import type { SeatKind } from "../../games/mode.ts";
import type { Rules } from "../../kernel/game.ts";
import type { Language } from "../../kernel/language.ts";
import type { Player } from "../../kernel/player.ts";
import { playerSchema, type Setup } from "../../kernel/record.ts";
import { checkSetup } from "../../kernel/setup.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

const storedSchema = v.object({ options: v.record(v.string(), v.unknown()), players: v.array(playerSchema) });

export function seatFor(kind: SeatKind): Player {
  return kind === "person" ? { name: "" } : { name: "", bot: kind };
}

/** The setup of a match with these options and seats, for a reader of `language`. */
export function setupFor(
  game: Manifest,
  { options, seats }: { readonly options: Setup["options"]; readonly seats: readonly SeatKind[] },
  language: Language,
): Setup {
  return {
    game: game.id,
    options: { ...game.optionsForLanguage?.(language), ...options },
    players: seats.map(seatFor),
  };
}

/** The setup that this browser last used for the game, or else the defaults for the reader's language. */
export function lastSetup(game: Manifest, rules: Rules, language: Language): Setup {
  const defaults = game.optionsForLanguage?.(language);
  const stored = v.safeParse(storedSchema, preferences.get()[`setup.${game.id}`]);
  if (stored.success) {
    const { players } = stored.output;
    const options = checkSetup(rules, { ...defaults, ...stored.output.options }, players.length);
    if (options.ok && players.every(({ bot }) => !bot || game.botLevels.includes(bot)))
      return { game: game.id, options: options.value, players };
  }
  return { game: game.id, options: v.parse(rules.options, { ...defaults }), players: game.modes[0].seats.map(seatFor) };
}

/**
 * Saves a setup. Options that equal the defaults for the reader's language are left out, so that they change with the
 * language.
 */
export function rememberSetup(game: Manifest, { options, players }: Setup, language: Language): void {
  const defaults = game.optionsForLanguage?.(language) ?? {};
  const chosen = Object.entries(options).filter(([name, value]) => defaults[name] !== value);
  setPreferences({ [`setup.${game.id}`]: { options: Object.fromEntries(chosen), players } });
}

// Which tips a match has, and whether the player has seen them.

import type { Manifest } from "../../games/manifest.ts";
import { type TextKey, uncheckedKey } from "../../kernel/translate.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { modeOf, type OptionsAndPlayers } from "./match-mode.ts";

/** The tips of a game, or of one of its modes. */
export interface TipSet {
  /** The text key of the list of tips. */
  readonly key: TextKey;
  readonly isSeen: () => boolean;
  readonly markSeen: () => void;
}

export function tipSetOf(game: Manifest, match: OptionsAndPlayers): TipSet {
  const { id, hasOwnTips } = modeOf(game, match);
  const preference = hasOwnTips ? `tips.${game.id}.${id}` : `tips.${game.id}`;
  const isSeen = (): boolean => preferences.get()[preference] === true;
  return {
    key: hasOwnTips ? uncheckedKey(`modes.${id}.tips`) : "tips",
    isSeen,
    markSeen: () => void (isSeen() || setPreferences({ [preference]: true })),
  };
}

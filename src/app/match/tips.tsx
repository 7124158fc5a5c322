// The tips shown above the board during a player's first match of a game.

import lightBulb from "game-icon:light-bulb";
import { type ReactNode, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { TextKey } from "../../kernel/translate.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { useStore } from "../../ui/store.ts";
import { useKeyLabels } from "../help/use-key-labels.ts";
import { modeOf, type OptionsAndPlayers } from "./match-mode.ts";

const MOVES_PER_TIP = 4;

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

interface TipsProps {
  readonly game: Manifest;
  readonly client: MatchClientState;
  /** A text to show before the tips, even to someone who knows the game. */
  readonly intro?: string;
}

/** Shows one tip at a time, and advances by itself as the player makes moves. */
export function Tips({ game, client, intro }: TipsProps): ReactNode {
  const { t, list } = useLocale();
  const [read, setRead] = useState(0);
  const label = useKeyLabels();
  useStore(preferences);
  const set = tipSetOf(game, client);
  const tips = [...(intro ? [intro] : []), ...(set.isSeen() ? [] : list<string>(set.key))];
  if (read >= tips.length) return null;
  const moves = client.log.filter(({ seat }) => client.mySeats.includes(seat)).length;
  const index = Math.min(tips.length - 1, Math.max(read, Math.ceil(moves / MOVES_PER_TIP)));
  const last = index === tips.length - 1;
  const next = (): void => {
    setRead(index + 1);
    if (!last) return;
    set.markSeen();
    // The focused button is about to be removed, so the focus moves to the board.
    document
      .querySelector<HTMLElement>('.stage :is(.button.primary:enabled, [role="gridcell"][tabindex="0"])')
      ?.focus();
  };
  return (
    <aside className="match-banner" aria-label={t("match.tips")}>
      <Icon path={lightBulb} />
      <p aria-live="polite">{label(tips[index] ?? "")}</p>
      <Button onClick={next}>{last ? t("match.gotIt") : t("match.nextTip")}</Button>
    </aside>
  );
}

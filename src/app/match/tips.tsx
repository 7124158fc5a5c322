import lightBulb from "game-icon:light-bulb";
import { type ReactNode, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { prefer, preferences } from "../../ui/preferences.ts";
import { useSource } from "../../ui/store.ts";
import { useWording } from "../../ui/wording.ts";

export function hasSeenTips(game: Manifest): boolean {
  return preferences.get()[`tips.${game.id}`] === true;
}

export function markTipsSeen(game: Manifest): void {
  if (!hasSeenTips(game)) prefer({ [`tips.${game.id}`]: true });
}

/** A few tips above the board of a first match, one at a time. Play goes on beneath them. */
export function Tips({ game }: { readonly game: Manifest }): ReactNode {
  const { t, list } = useWording();
  const [index, setIndex] = useState(0);
  useSource(preferences);
  const tips = list<string>("tips");
  if (hasSeenTips(game)) return null;
  const last = index === tips.length - 1;
  return (
    <aside className="match-banner" aria-label={t("match.tips")}>
      <Icon path={lightBulb} />
      <p aria-live="polite">{tips[index]}</p>
      <Button onClick={() => (last ? markTipsSeen(game) : setIndex(index + 1))}>
        {last ? t("match.gotIt") : t("match.nextTip")}
      </Button>
    </aside>
  );
}

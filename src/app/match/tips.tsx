import lightBulb from "game-icon:light-bulb";
import { type ReactNode, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { prefer, preferences } from "../../ui/preferences.ts";
import { useSource } from "../../ui/store.ts";
import type { TableState } from "../../ui/table.ts";
import { useWording } from "../../ui/wording.ts";

const MOVES_A_TIP = 4;

export function hasSeenTips(game: Manifest): boolean {
  return preferences.get()[`tips.${game.id}`] === true;
}

export function markTipsSeen(game: Manifest): void {
  if (!hasSeenTips(game)) prefer({ [`tips.${game.id}`]: true });
}

/** A few tips above the board of a first match, one at a time. They move on with the play beneath them. */
export function Tips({ game, table }: { readonly game: Manifest; readonly table: TableState }): ReactNode {
  const { t, list } = useWording();
  const [read, setRead] = useState(0);
  useSource(preferences);
  const tips = list<string>("tips");
  if (hasSeenTips(game)) return null;
  const moves = table.log.filter(({ seat }) => table.mySeats.includes(seat)).length;
  const index = Math.min(tips.length - 1, Math.max(read, Math.ceil(moves / MOVES_A_TIP)));
  const last = index === tips.length - 1;
  return (
    <aside className="match-banner" aria-label={t("match.tips")}>
      <Icon path={lightBulb} />
      <p aria-live="polite">{tips[index]}</p>
      <Button onClick={() => (last ? markTipsSeen(game) : setRead(index + 1))}>
        {last ? t("match.gotIt") : t("match.nextTip")}
      </Button>
    </aside>
  );
}

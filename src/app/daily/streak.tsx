// The badge that shows how many days in a row the player has finished a daily challenge.

import flame from "game-icon:flame";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";

export function Streak({ days }: { readonly days: number }): ReactNode {
  const t = useText();
  return (
    days > 0 && (
      <span className="pill golden" title={t("daily.streakAbout")}>
        <Icon path={flame} />
        {t("daily.streak", { count: days })}
      </span>
    )
  );
}

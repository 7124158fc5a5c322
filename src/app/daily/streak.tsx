import flame from "game-icon:flame";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/wording.ts";

export function Streak({ days }: { readonly days: number }): ReactNode {
  const t = useText();
  return (
    <span className={clsx("pill", days > 0 && "golden")} title={t("daily.streakAbout")}>
      <Icon path={flame} />
      {days > 0 ? t("daily.streak", { count: days }) : t("daily.noStreak")}
    </span>
  );
}

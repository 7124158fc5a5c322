import type { ReactNode } from "react";
import { msToNextDay } from "../../kernel/calendar.ts";
import { useLocale } from "../../ui/locale.ts";
import { formatTime } from "../shell/format-date.ts";
import { MINUTE_MS, useMinute } from "./use-today.ts";

/** Says when today's challenges end: at midnight UTC, which is seldom the player's own midnight. */
export function TimeLeft(): ReactNode {
  const { t, language } = useLocale();
  const now = useMinute();
  const left = msToNextDay(now);
  const [hours, minutes] = [Math.floor(left / MINUTE_MS / 60), (left / MINUTE_MS) % 60];
  const params = { hours, minutes, time: formatTime(now + left, language) };
  return (
    <small className="soft">{hours > 0 ? t("daily.endsInHours", params) : t("daily.endsInMinutes", params)}</small>
  );
}

// The clock of the round under way, as a pill or as a wide bar.

import flag from "game-icon:checkered-flag";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import type { EventOverview } from "../../protocol/event-responses.ts";
import { Icon, UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { Countdown } from "../online/countdown.tsx";

const URGENT_SECONDS = 10;

interface RoundClockProps {
  readonly clock: EventOverview["clock"];
  /** When the server told the clock, by `performance.now`. */
  readonly time: number;
  readonly asBar?: boolean;
}

export function RoundClock({ clock, time, asBar }: RoundClockProps): ReactNode {
  const t = useText();
  if (!clock) return null;
  const { msLeft, msInAll, paused } = clock;
  return (
    <Countdown msLeft={() => msLeft - (paused ? 0 : performance.now() - time)}>
      {(seconds) => (
        <span
          role="timer"
          aria-label={t(paused ? "match.paused" : "events.timeLeft")}
          className={clsx(asBar ? "round-bar" : "pill move-clock", seconds <= URGENT_SECONDS && "urgent")}
        >
          {asBar && <i style={{ "--share": Math.min(1, (seconds * 1000) / msInAll) }} />}
          {(paused || !asBar) && <Icon path={paused ? UI_ICONS.pause : flag} />}
          {formatClock(seconds * 1000)}
        </span>
      )}
    </Countdown>
  );
}

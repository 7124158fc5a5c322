// The pill in a match's header that counts down the clock per move.

import hourglass from "game-icon:hourglass";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { Countdown } from "./countdown.tsx";

const URGENT_SECONDS = 10;

export function MoveClock({ dueAt, client }: { readonly dueAt: number; readonly client: MatchClientState }): ReactNode {
  const t = useText();
  const mine = client.acting !== undefined;
  return (
    <Countdown msLeft={() => dueAt - client.now()}>
      {(seconds) => (
        <span
          role="timer"
          aria-label={t("online.clock")}
          className={clsx("pill move-clock", mine && "golden", mine && seconds <= URGENT_SECONDS && "urgent")}
        >
          <Icon path={hourglass} />
          {formatClock(seconds * 1000)}
        </span>
      )}
    </Countdown>
  );
}

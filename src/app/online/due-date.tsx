// What a match with days per move shows of its deadline: the time left, and that a player who has moved may go.

import hourglass from "game-icon:hourglass";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { awaitingMatches } from "../shell/awaiting-matches.ts";
import { formatDate, formatTimeLeft } from "../shell/format-date.ts";
import { Banner } from "./banner.tsx";
import { Countdown } from "./countdown.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { useSeatNames } from "./seat-list.tsx";

const TICK_MS = 20_000;
/** A banner shifts the board, so it waits until the player has seen what their move did. */
const BANNER_DELAY_MS = 2500;

export function DueDatePill({ dueDate, mine }: { readonly dueDate: number; readonly mine: boolean }): ReactNode {
  const { t, language } = useLocale();
  return (
    <span
      role="timer"
      title={t("online.dueBy", { date: formatDate(dueDate, language) })}
      className={clsx("pill move-clock", mine && "golden")}
    >
      <Icon path={hourglass} />
      <Countdown tickMs={TICK_MS} msLeft={() => dueDate - Date.now()}>
        {(seconds) => formatTimeLeft(seconds * 1000, language)}
      </Countdown>
    </span>
  );
}

/** Shows while the match waits only for people who are away. It leads on to the next match that waits for the player. */
export function TheirTurnBanner({
  onlineMatch: { id, seating, play },
}: {
  readonly onlineMatch: OnlineMatch;
}): ReactNode {
  const { t, language } = useLocale();
  const names = useSeatNames(seating);
  const next = useStore(awaitingMatches).findLast((match) => match.id !== id);
  const awaited = play?.waitingFor ?? [];
  const areAway = awaited.every((seat) => seating.chairs[seat]?.away && !seating.chairs[seat].standIn);
  const isShown = useDelayedFlag(areAway, BANNER_DELAY_MS);
  if (!isShown || play?.dueDate === undefined) return null;
  const params = {
    name: awaited.map((seat) => names[seat]).join(", "),
    count: awaited.length,
    date: formatDate(play.dueDate, language),
  };
  return (
    <Banner icon={hourglass} text={t("online.theirTurn", params)}>
      <Link href={next ? ADDRESS.online(next.game, next.id) : ADDRESS.home} className="button">
        {next ? t("online.nextMatch") : t("nav.home")}
      </Link>
    </Banner>
  );
}

// Shows who has each seat of an online match, and whether they are connected.

import eye from "game-icon:semi-closed-eye";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../kernel/game.ts";
import type { KeyUnder } from "../../kernel/translate.ts";
import type { SeatInfo, Seating } from "../../protocol/messages.ts";
import { nameSeats } from "../../ui/characters/character.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";

function presenceOf({ free, bot, standIn, gaveUp, away, challenge }: SeatInfo): KeyUnder<"online.presence"> {
  if (free) return "free";
  if (bot) return "bot";
  if (standIn) return "standIn";
  if (challenge) return challenge;
  if (gaveUp && away) return "gaveUp";
  return away ? "away" : "here";
}

/** Whether a person still plays this seat: they have neither given up nor been replaced by a stand-in. */
export function isPlaying(seatInfo: SeatInfo | undefined): boolean {
  return seatInfo !== undefined && !seatInfo.standIn && !seatInfo.gaveUp;
}

/** Whether the others are waiting for this seat's person to connect again. */
export function isDisconnected(seatInfo: SeatInfo): boolean {
  return seatInfo.claimInMs !== undefined && isPlaying(seatInfo);
}

export function isRated({ chairs }: Seating): boolean {
  return chairs.every(({ rated }) => rated);
}

export function useSeatNames({ chairs }: Seating): string[] {
  const locale = useLocale();
  return nameSeats(chairs, locale).map((name, seat) => (chairs[seat]?.free ? locale.t("online.freeSeat") : name));
}

interface SeatListProps {
  readonly seating: Seating;
  readonly renderActions: (seatInfo: SeatInfo, seat: Seat) => ReactNode;
}

/** The full list, with the number of spectators. */
export function SeatList({ seating, renderActions }: SeatListProps): ReactNode {
  const t = useText();
  const names = useSeatNames(seating);
  return (
    <>
      <ul className="seat-list" aria-label={t("setup.players")}>
        {seating.chairs.map((seatInfo, seat) => (
          <li key={seat}>
            <i className={clsx("presence", presenceOf(seatInfo), seating.days && "expected")} />
            <p>
              <b className="wraps">{names[seat]}</b>
              <small className="soft">
                {seat === seating.you ? t("player.you") : t(`online.presence.${presenceOf(seatInfo)}`)}
              </small>
            </p>
            {renderActions(seatInfo, seat)}
          </li>
        ))}
      </ul>
      {seating.spectators > 0 && <p className="soft">{t("online.spectators", { count: seating.spectators })}</p>}
    </>
  );
}

/** A compact form of the list, for the header of a wide screen. */
export function PresenceBadges({ seating }: { readonly seating: Seating }): ReactNode {
  const t = useText();
  const names = useSeatNames(seating);
  const watching = t("online.spectators", { count: seating.spectators });
  return (
    <p className="presences">
      {seating.chairs.map(
        (seatInfo, seat) =>
          !seatInfo.bot && (
            <span key={seat} className="pill" title={t(`online.presence.${presenceOf(seatInfo)}`)}>
              <i className={clsx("presence", presenceOf(seatInfo), seating.days && "expected")} />
              <span className="clipped">{names[seat]}</span>
            </span>
          ),
      )}
      {seating.spectators > 0 && (
        <span className="pill" role="img" aria-label={watching} title={watching}>
          <Icon path={eye} />
          {seating.spectators}
        </span>
      )}
    </p>
  );
}

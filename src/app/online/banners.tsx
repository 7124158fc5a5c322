// The banners above an online match that say what is holding up play: a lost connection, a refusal, an absent player.

import warning from "game-icon:hazard-sign";
import hourglass from "game-icon:hourglass";
import { type ReactNode, useState } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import type { Seat } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { Seating } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { Banner } from "./banner.tsx";
import { Countdown } from "./countdown.tsx";
import { TheirTurnBanner } from "./due-date.tsx";
import { SpectatorBanner } from "./get-seat.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { isDisconnected, isPlaying, useSeatNames } from "./seat-list.tsx";

/** A shorter disconnection gets no banner, since a banner shifts the board. */
const RECONNECTING_DELAY_MS = 600;
const ABSENCE_DELAY_MS = 6000;
/** A move that the server has not answered after this long gets a banner. */
const SLOW_MS = 1500;

interface SeatProps {
  readonly onlineMatch: OnlineMatch;
  readonly seat: Seat;
}

function mayClaim({ onlineMatch: { seating, play, claimable }, seat }: SeatProps): boolean {
  const [own, other] = [seating.you, seat].map((one) => (one === undefined ? undefined : seating.chairs[one]));
  return play !== undefined && !play.result && isPlaying(own) && isPlaying(other) && claimable.includes(seat);
}

function formatClaim({ standsIn, playsOn }: Seating, t: Translate): string {
  if (standsIn) return t("online.standIn");
  return playsOn ? t("online.playOn") : t("online.claim");
}

/** The button that ends the wait for an absent player: it claims the win, calls a stand-in or plays on without them. */
export function ClaimButton({ onlineMatch, seat }: SeatProps): ReactNode {
  const t = useText();
  return (
    mayClaim({ onlineMatch, seat }) && (
      <Button primary onClick={() => onlineMatch.sendCommand({ type: "claim", seat })}>
        {formatClaim(onlineMatch.seating, t)}
      </Button>
    )
  );
}

function AbsenceBanner({ onlineMatch, seat }: SeatProps): ReactNode {
  const t = useText();
  const [dismissed, setDismissed] = useState(false);
  const name = useSeatNames(onlineMatch.seating)[seat];
  const claimable = mayClaim({ onlineMatch, seat });
  // An absence as short as a page reload gets no banner.
  const longAbsent = useDelayedFlag(true, ABSENCE_DELAY_MS);
  if (dismissed || !(longAbsent || claimable)) return null;
  // In an event, the match's own clocks end the wait sooner than a claim could.
  if (onlineMatch.seating.event) return <Banner icon={hourglass} text={t("events.notConnected", { name })} />;
  if (!claimable) {
    return (
      <Banner icon={hourglass} text={t("online.awayClaim", { name })}>
        <b role="timer">
          <Countdown msLeft={() => (onlineMatch.claimTimes[seat] ?? 0) - performance.now()}>
            {(seconds) => formatClock(seconds * 1000)}
          </Countdown>
        </b>
      </Banner>
    );
  }
  return (
    <Banner icon={hourglass} text={t("online.gone", { name })}>
      <ClaimButton onlineMatch={onlineMatch} seat={seat} />
      <Button onClick={() => setDismissed(true)}>{t("online.keepWaiting")}</Button>
    </Banner>
  );
}

/** Shows the most urgent banner, if any. */
export function Banners({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { status, error, refusal, resumesAt, sending, seating, play, sendCommand } = onlineMatch;
  const reconnecting = useDelayedFlag(status === "connecting", RECONNECTING_DELAY_MS);
  const slow = useDelayedFlag(sending, SLOW_MS);
  if (reconnecting)
    return <Banner icon={warning} text={`${error ? formatRefusal(error, t) : ""} ${t("online.retrying")}`} />;
  if (slow) return <Banner icon={hourglass} text={t("online.sending")} />;
  if (refusal) return <Banner icon={warning} text={formatRefusal(refusal, t)} />;
  if (!play || play.result) return null;
  // Only a real-time game is held before its first move, and it has a countdown of its own.
  if (resumesAt !== undefined && play.length > 0) {
    const text = (
      <Countdown msLeft={() => resumesAt - performance.now()}>
        {(seconds) => t("online.resumes", { seconds })}
      </Countdown>
    );
    return <Banner icon={hourglass} text={text} />;
  }
  if (seating.you !== undefined && seating.chairs[seating.you]?.standIn) {
    return (
      <Banner icon={warning} text={t("online.stoodIn")}>
        <Button primary onClick={() => sendCommand({ type: "return" })}>
          {t("online.takeBack")}
        </Button>
      </Banner>
    );
  }
  if (seating.you !== undefined && seating.chairs[seating.you]?.gaveUp)
    return <Banner icon={hourglass} text={t("online.youGaveUp")} />;
  if (seating.you === undefined) return <SpectatorBanner seating={seating} />;
  if (seating.days) return <TheirTurnBanner onlineMatch={onlineMatch} />;
  return seating.chairs.map(
    (seatInfo, seat) => isDisconnected(seatInfo) && <AbsenceBanner key={seat} onlineMatch={onlineMatch} seat={seat} />,
  );
}

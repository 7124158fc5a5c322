import warning from "game-icon:hazard-sign";
import hourglass from "game-icon:hourglass";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { Seating } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { Countdown } from "./countdown.tsx";
import type { Visit } from "./online-match.ts";
import { isMissing, isPlaying, namesOf } from "./seat-list.tsx";

/** A connection that is back sooner is not worth moving the board for. */
const BLINK_MS = 600;
const MISSED_MS = 6000;
/** A move that takes longer than this to be answered is said to be on its way. */
const SLOW_MS = 1500;

function Banner({ icon, text, children }: { icon: string; text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="match-banner online-banner">
      <Icon path={icon} />
      <p role="status">{text}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

interface SeatProps {
  readonly visit: Visit;
  readonly seat: Seat;
}

function mayClaim({ visit: { seating, play, claimable }, seat }: SeatProps): boolean {
  const [own, other] = [seating.you, seat].map((one) => (one === undefined ? undefined : seating.chairs[one]));
  return play !== undefined && !play.result && isPlaying(own) && isPlaying(other) && claimable.includes(seat);
}

function wordClaim({ standsIn, playsOn }: Seating, t: Translate): string {
  if (standsIn) return t("online.standIn");
  return playsOn ? t("online.playOn") : t("online.claim");
}

export function ClaimButton({ visit, seat }: SeatProps): ReactNode {
  const t = useText();
  return (
    mayClaim({ visit, seat }) && (
      <Button primary onClick={() => visit.ask({ type: "claim", seat })}>
        {wordClaim(visit.seating, t)}
      </Button>
    )
  );
}

function Absence({ visit, seat }: SeatProps): ReactNode {
  const t = useText();
  const [patient, setPatient] = useState(false);
  const name = namesOf(visit.seating, t)[seat];
  const claimable = mayClaim({ visit, seat });
  // Not for the length of a reload.
  const missed = useDelayedFlag(true, MISSED_MS);
  if (patient || !(missed || claimable)) return null;
  if (!claimable)
    return (
      <Banner
        icon={hourglass}
        text={t(
          visit.client?.mySeats.some((own) => isPlaying(visit.seating.chairs[own]))
            ? "online.awayClaim"
            : "online.away",
          { name },
        )}
      />
    );
  return (
    <Banner icon={hourglass} text={t("online.gone", { name })}>
      <ClaimButton visit={visit} seat={seat} />
      <Button onClick={() => setPatient(true)}>{t("online.keepWaiting")}</Button>
    </Banner>
  );
}

/** What stands in the way of play just now, if anything. */
export function Banners({ visit }: { readonly visit: Visit }): ReactNode {
  const t = useText();
  const { link, trouble, refusal, resumesAt, sending, seating, play, ask } = visit;
  const cut = useDelayedFlag(link === "connecting", BLINK_MS);
  const slow = useDelayedFlag(sending, SLOW_MS);
  if (cut)
    return <Banner icon={warning} text={`${trouble ? formatRefusal(trouble, t) : ""} ${t("online.retrying")}`} />;
  if (slow) return <Banner icon={hourglass} text={t("online.sending")} />;
  if (refusal) return <Banner icon={warning} text={formatRefusal(refusal, t)} />;
  if (!play || play.result) return null;
  if (resumesAt !== undefined) {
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
        <Button primary onClick={() => ask({ type: "return" })}>
          {t("online.takeBack")}
        </Button>
      </Banner>
    );
  }
  if (seating.you !== undefined && seating.chairs[seating.you]?.gaveUp)
    return <Banner icon={hourglass} text={t("online.youGaveUp")} />;
  return seating.chairs.map((chair, seat) => isMissing(chair) && <Absence key={seat} visit={visit} seat={seat} />);
}

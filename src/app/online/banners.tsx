import warning from "game-icon:hazard-sign";
import hourglass from "game-icon:hourglass";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../kernel/game.ts";
import { wordRefusal } from "../../kernel/language.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useAfter } from "../../ui/use-after.ts";
import { useText } from "../../ui/wording.ts";
import { Countdown } from "./countdown.tsx";
import type { Visit } from "./visit.ts";

/** A connection that is back sooner is not worth moving the board for. */
const BLINK_MS = 600;
const MISSED_MS = 6000;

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

function useClaimable({ visit: { seating, play }, seat }: SeatProps): boolean {
  const { claimInMs, standIn } = seating.chairs[seat] ?? {};
  const playing = play !== undefined && !play.result && seating.you !== undefined;
  return useAfter(playing && claimInMs !== undefined && !standIn, Math.max(0, claimInMs ?? 0));
}

export function ClaimButton({ visit, seat }: SeatProps): ReactNode {
  const t = useText();
  return (
    useClaimable({ visit, seat }) && (
      <Button primary onClick={() => visit.ask({ type: "claim", seat })}>
        {visit.seating.standsIn ? t("online.standIn") : t("online.claim")}
      </Button>
    )
  );
}

function Absence({ visit, seat }: SeatProps): ReactNode {
  const t = useText();
  const [patient, setPatient] = useState(false);
  const { name, claimInMs = 0, standIn } = visit.seating.chairs[seat] ?? {};
  const claimable = useClaimable({ visit, seat });
  // Not for the length of a reload.
  const missed = useAfter(!standIn, MISSED_MS);
  if (patient || !(missed || claimable)) return null;
  if (!claimable)
    return (
      <Banner
        icon={hourglass}
        text={t(claimInMs > 0 && visit.seating.you !== undefined ? "online.awayClaim" : "online.away", { name })}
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
  const { link, trouble, refusal, resumesAt, seating, play, ask } = visit;
  const cut = useAfter(link === "connecting", BLINK_MS);
  if (cut) return <Banner icon={warning} text={`${trouble ? wordRefusal(trouble, t) : ""} ${t("online.retrying")}`} />;
  if (refusal) return <Banner icon={warning} text={wordRefusal(refusal, t)} />;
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
  return seating.chairs.map(
    ({ claimInMs }, seat) => claimInMs !== undefined && <Absence key={seat} visit={visit} seat={seat} />,
  );
}

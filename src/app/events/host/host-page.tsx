// The host's page of an event: its rounds and their controls, the invitation, the players and the results.

import "./host.css";
import screen from "game-icon:tv";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { PublicEvent } from "../../../protocol/event-responses.ts";
import { FieldGroup, Toggle } from "../../../ui/fields.tsx";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale, useText } from "../../../ui/locale.ts";
import { Invitation } from "../../online/invitation.tsx";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { useRequest } from "../../online/use-request.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { Page } from "../../shell/page.tsx";
import { NoEvent, OutageBanner } from "../connection-status.tsx";
import { formatRound, gameOf } from "../format.ts";
import { RoundClock } from "../round-clock.tsx";
import { useHostResults, usePublicEvent } from "../use-event.ts";
import { hostCommand } from "./host-command.ts";
import { PlayersCard } from "./players-card.tsx";
import { ResultsCard } from "./results-card.tsx";
import { RoundControls } from "./round-controls.tsx";

const REFRESH_MS = 1000;

interface CardProps {
  readonly id: string;
  readonly event: PublicEvent;
}

function RoundsCard({ id, event, time }: CardProps & { readonly time: number }): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { status, clock, playing, playerCount } = event;
  return (
    <FieldGroup
      title={t("events.rounds")}
      aside={<span className="pill">{t(clock?.paused ? "match.paused" : `events.status.${status}`)}</span>}
    >
      <RoundClock asBar clock={clock} time={time} />
      {clock && <p>{t("events.playingCount", { count: playing, all: playerCount })}</p>}
      <RoundControls id={id} event={event} />
      <a className="button" href={`#${ADDRESS.eventScreen(id)}`} target="_blank" rel="noreferrer">
        <Icon path={screen} />
        <span>{t("events.openScreen")}</span>
      </a>
      <ol className="host-rounds">
        {event.rounds.map((round, index) => {
          const isCurrent = status === "playing" && index + 1 === event.round;
          const isDone = index < event.round && !isCurrent;
          return (
            <li key={index} aria-current={isCurrent && "step"} style={{ "--accent": gameOf(round).accent }}>
              <b className="round-number">{index + 1}</b>
              <span className={clsx("wraps", isDone && "soft")}>{formatRound(round, locale)}</span>
              {isDone ? (
                <Icon path={UI_ICONS.check} />
              ) : (
                <span className="soft">{t("events.length", { count: round.minutes })}</span>
              )}
            </li>
          );
        })}
      </ol>
    </FieldGroup>
  );
}

function DoorCard({ id, event }: CardProps): ReactNode {
  const t = useText();
  const { refusal, send } = useRequest();
  return (
    <section className="card stack">
      <Toggle
        label={t("events.lock")}
        about={t("events.lockAbout")}
        value={event.locked}
        onChange={(locked) => send(hostCommand(id, "lock", { locked }))}
      />
      <RefusalMessage refusal={refusal} />
      <a className="button" href={`#${ADDRESS.event(id)}`} target="_blank" rel="noreferrer">
        {t("events.playToo")}
      </a>
    </section>
  );
}

export function HostPage({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const { value: event, time, refusal } = usePublicEvent(id, REFRESH_MS);
  const results = useHostResults(id);
  if (!event || !results.value) {
    return (
      <NoEvent refusal={refusal ?? results.refusal}>
        {results.refusal?.code === "not-host" && (
          <Link href={ADDRESS.event(id)} className="button primary">
            {t("events.joinAsPlayer")}
          </Link>
        )}
      </NoEvent>
    );
  }
  const isOver = event.status === "over";
  const invitation = <Invitation title={t("events.invite")} address={ADDRESS.event(id)} code={event.code} />;
  return (
    <Page title={event.title}>
      <OutageBanner refusal={refusal} />
      <div className="event-columns">
        <div className="stack">
          {isOver && <ResultsCard id={id} event={event} />}
          <RoundsCard id={id} event={event} time={time} />
          {event.round > 0 && !isOver && invitation}
          {!isOver && <DoorCard id={id} event={event} />}
        </div>
        <div className="stack">
          {event.status === "lobby" && invitation}
          <PlayersCard id={id} event={event} results={results.value} />
          {!isOver && <ResultsCard id={id} event={event} />}
        </div>
      </div>
    </Page>
  );
}

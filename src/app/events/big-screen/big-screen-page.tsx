// An event's big screen, for a projector. Anyone with its address may open it. In the host's browser it has the controls.

import "./big-screen.css";
import { type ReactNode, Suspense } from "react";
import { must } from "../../../kernel/result.ts";
import type { PublicEvent, Round } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import { WorldFrame } from "../../../ui/world/world-frame.tsx";
import { MusicButton } from "../../match/music-button.tsx";
import { itemsOf, usePlayerQuery } from "../../online/use-player-query.ts";
import { Loading } from "../../shell/error-pages.tsx";
import { GameProvider } from "../../shell/game-provider.tsx";
import { Page } from "../../shell/page.tsx";
import { NoEvent, OutageBanner } from "../connection-status.tsx";
import { formatCode, gameOf } from "../format.ts";
import { RoundControls } from "../host/round-controls.tsx";
import { preloadRound, useRoundWorld } from "../round-world.ts";
import { type Followed, usePublicEvent } from "../use-event.ts";
import { useWakeLock } from "../use-wake-lock.ts";
import { LobbyView } from "./lobby-view.tsx";
import { FinalView, ResultsView } from "./results-view.tsx";
import { RoundView } from "./round-view.tsx";

const REFRESH_MS = 400;

interface BigScreenProps extends Omit<Followed<PublicEvent>, "value"> {
  readonly id: string;
  readonly event: PublicEvent;
  readonly round: Round;
  readonly isHost: boolean;
}

function BigScreen({ id, event, round, time, refusal, isHost }: BigScreenProps): ReactNode {
  const { t } = useLocale();
  const { screens, match } = useRoundWorld(round);
  const { status, rounds, code, locked, clock } = event;
  const subtitle =
    event.round > 0 && t("events.gameRoundOf", { game: t("name"), round: event.round, rounds: rounds.length });
  const actions = (
    <>
      {(status === "playing" || status === "between") && !locked && (
        <p className="join-badge">
          <span>{t("events.joinWith")}</span> <b>{formatCode(code)}</b>
        </p>
      )}
      <MusicButton />
    </>
  );
  return (
    <WorldFrame world={screens.world} match={match} playing={status === "lobby" || clock?.paused === false}>
      <Page title={event.title} subtitle={subtitle} actions={actions}>
        <OutageBanner refusal={refusal} />
        <div key={event.round} className="big-screen">
          {status === "lobby" && <LobbyView id={id} event={event} />}
          {status === "playing" && <RoundView event={event} round={round} time={time} />}
          {status === "between" && <ResultsView event={event} round={round} />}
          {status === "over" && <FinalView event={event} round={round} />}
        </div>
        {isHost && <RoundControls id={id} event={event} />}
      </Page>
    </WorldFrame>
  );
}

export function BigScreenPage({ id }: { readonly id: string }): ReactNode {
  const { value: event, ...followed } = usePublicEvent(id, REFRESH_MS);
  const isHost = itemsOf(usePlayerQuery("POST /api/me/events")).some((own) => own.id === id && own.isHost);
  useWakeLock(event !== undefined);
  if (!event) return <NoEvent refusal={followed.refusal} />;
  const round = must(event.rounds[Math.max(0, event.round - 1)]);
  preloadRound(event.rounds[event.round]);
  return (
    <GameProvider game={gameOf(round)}>
      <Suspense fallback={<Loading />}>
        <BigScreen id={id} event={event} round={round} isHost={isHost} {...followed} />
      </Suspense>
    </GameProvider>
  );
}

// A player's page of an event. It carries them from the name form to each match and back, at one address, with no tap.

import "./player.css";
import { type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { must } from "../../../kernel/result.ts";
import type { MyPlace, Round } from "../../../protocol/event-responses.ts";
import { useText } from "../../../ui/locale.ts";
import { MatchPage } from "../../match/match-page.tsx";
import { ADDRESS } from "../../shell/addresses.ts";
import { Loading } from "../../shell/error-pages.tsx";
import { GamePicture } from "../../shell/game-picture.tsx";
import { GameProvider } from "../../shell/game-provider.tsx";
import { NoEvent, OutageBanner } from "../connection-status.tsx";
import { gameOf } from "../format.ts";
import { preloadRound, useRoundWorld } from "../round-world.ts";
import { type Followed, useMyPlace } from "../use-event.ts";
import { useWakeLock } from "../use-wake-lock.ts";
import { type EndedMatch, EventMatch } from "./event-match.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { JoinForm } from "./join-form.tsx";
import { PlaceCard } from "./place-card.tsx";
import { useReportAway } from "./use-report-away.ts";

interface FollowedPlaceProps extends Omit<Followed<MyPlace>, "value"> {
  readonly id: string;
  readonly place: MyPlace;
}

interface WaitingProps extends FollowedPlaceProps, Pick<EndedMatch, "reason"> {
  readonly round: Round;
}

/** The page between matches. Its rules button explains the game of `round`. */
function Waiting({ id, place, time, refusal, round, reason }: WaitingProps): ReactNode {
  const t = useText();
  const { game, screens, match } = useRoundWorld(round);
  const { event, standing, removed, isHost } = place;
  return (
    <MatchPage title={event.title} screens={screens} match={match}>
      <OutageBanner refusal={refusal} />
      <div className="card notice-card stack">
        {standing ? (
          <PlaceCard place={place} standing={standing} time={time} reason={reason} />
        ) : (
          <>
            <GamePicture game={game} />
            <h2>{event.title}</h2>
            {removed ? <p role="alert">{t("refusal.removed-from-event")}</p> : <JoinForm id={id} event={event} />}
          </>
        )}
        {standing && (event.status === "lobby" || event.status === "between") && (
          <HowToPlay game={game} match={match} />
        )}
        {isHost && (
          <Link href={ADDRESS.eventHost(id)} className="button">
            {t("events.hostPage")}
          </Link>
        )}
      </div>
    </MatchPage>
  );
}

function FollowedPlace(props: FollowedPlaceProps): ReactNode {
  const { id, place, time } = props;
  useReportAway(id);
  const { status, clock, round: number, rounds } = place.event;
  // A match that has just finished stays on screen until it has shown its last move.
  const [shown, setShown] = useState<string>();
  const [ended, setEnded] = useState<EndedMatch>();
  if (place.match && place.match !== shown) setShown(place.match);
  const match = place.match ?? (shown === place.lastMatch?.id ? shown : undefined);
  const isPlaying = match !== undefined && match !== ended?.id && clock?.paused === false;
  // Between two rounds the page already has the world and the rules of the next.
  const round = must(rounds[status === "playing" || status === "over" ? Math.max(0, number - 1) : number]);
  preloadRound(rounds[number]);
  useWakeLock(status !== "over");
  return (
    <GameProvider game={gameOf(round)}>
      {isPlaying ? (
        <EventMatch key={match} id={match} round={round} place={place} time={time} onEnded={setEnded} />
      ) : (
        <Waiting {...props} round={round} reason={ended?.id === place.lastMatch?.id ? ended?.reason : undefined} />
      )}
    </GameProvider>
  );
}

export function PlayerPage({ id }: { readonly id: string }): ReactNode {
  const { value: place, ...followed } = useMyPlace(id);
  return (
    <Suspense fallback={<Loading />}>
      {place ? <FollowedPlace id={id} place={place} {...followed} /> : <NoEvent refusal={followed.refusal} />}
    </Suspense>
  );
}

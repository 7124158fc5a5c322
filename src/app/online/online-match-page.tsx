// The page of an online match: waits for the server, connects, and then shows the lobby or the match.

import "./online.css";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import type { Manifest } from "../../games/manifest.ts";
import { useStore } from "../../ui/store.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { identity, ownName, wantsRated } from "./identity.ts";
import { Lobby } from "./lobby.tsx";
import { MatchConnection } from "./match-connection.tsx";
import type { OnlineClient } from "./online-client.ts";
import type { OnlineMatch } from "./online-match.ts";
import { OnlinePlay } from "./online-play.tsx";
import { findQuickMatch, requestedQuickMatches } from "./quick-match.ts";
import { ServerGate } from "./server-gate.tsx";
import { updateMyMatch } from "./use-my-matches.ts";

interface PageProps {
  readonly game: Manifest;
  readonly id: string;
}

/**
 * Takes the player's seat in a quick match. The server reserves that seat only while its player is connected, so the
 * match may have started without them; another is then requested.
 */
function useQuickSeat(onlineMatch: OnlineMatch, client: OnlineClient): void {
  const { id, seating, status, refuse } = onlineMatch;
  const started = onlineMatch.play !== undefined;
  const needsSeat = seating.quick && seating.you === undefined && status === "connected";
  const findAnother = useEffectEvent(async (): Promise<void> => {
    const next = await findQuickMatch({ game: seating.game, options: seating.options });
    if (next.ok) navigate(ADDRESS.online(seating.game, next.value.id), { replace: true });
    else refuse(next.error);
  });
  useEffect(() => {
    if (!needsSeat) return;
    if (started) {
      if (requestedQuickMatches.delete(id)) void findAnother();
    } else if (ownName()) {
      requestedQuickMatches.add(id);
      void client.sendCommand({ type: "sit", name: ownName(), rated: wantsRated() }).then(refuse);
    }
  }, [id, client, needsSeat, started, refuse]);
}

/** Keeps the list of the player's matches, and so the tab's title, in step with this match. */
function useTurnUpdates({ id, seating: { you }, play }: OnlineMatch): void {
  const status = play ? (play.result ? "over" : "playing") : "lobby";
  const yourTurn = you !== undefined && play?.waitingFor.includes(you) === true;
  useEffect(() => {
    if (you !== undefined) updateMyMatch({ id, status, yourTurn });
  }, [id, you, status, yourTurn]);
}

function LobbyOrPlay({
  onlineMatch,
  client,
}: {
  readonly onlineMatch: OnlineMatch;
  readonly client: OnlineClient;
}): ReactNode {
  useQuickSeat(onlineMatch, client);
  useTurnUpdates(onlineMatch);
  // An event's match is played on the event's page, which has its clock and leads to the next one.
  const { event } = onlineMatch.seating;
  if (event && !onlineMatch.play?.record) return <Redirect replace href={ADDRESS.event(event)} />;
  return onlineMatch.client ? (
    <OnlinePlay onlineMatch={onlineMatch} state={onlineMatch.client} />
  ) : (
    <Lobby onlineMatch={onlineMatch} />
  );
}

export default function OnlineMatchPage(props: PageProps): ReactNode {
  // A device that has just been linked connects again, as the player that it has become.
  const { version } = useStore(identity);
  return (
    <ServerGate>
      <MatchConnection key={version} {...props}>
        {(onlineMatch, client) => <LobbyOrPlay onlineMatch={onlineMatch} client={client} />}
      </MatchConnection>
    </ServerGate>
  );
}

// The page of an online match: waits for the server, connects, and then shows the lobby or the match.

import "./online.css";
import { type ReactNode, useCallback, useEffect, useEffectEvent } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import type { Manifest } from "../../games/manifest.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { ok } from "../../kernel/result.ts";
import { useText } from "../../ui/locale.ts";
import { useRefusal } from "../../ui/prompt.tsx";
import { useStore } from "../../ui/store.ts";
import { type SessionLoader, useMatchSession } from "../match/use-match-session.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { CannotOpen, ErrorPage, Loading } from "../shell/error-pages.tsx";
import { loadModule } from "../shell/lazy-module.ts";
import { identity, ownName, ownToken, wantsRated } from "./identity.ts";
import { Lobby } from "./lobby.tsx";
import { OnlineClient } from "./online-client.ts";
import type { OnlineMatch } from "./online-match.ts";
import { OnlinePlay } from "./online-play.tsx";
import { findQuickMatch, requestedQuickMatches } from "./quick-match.ts";
import { api, refreshServerInfo } from "./server.ts";
import { ServerGate } from "./server-gate.tsx";
import { updateMyMatch } from "./use-my-matches.ts";

interface PageProps {
  readonly game: Manifest;
  readonly id: string;
}

async function prepare(game: Manifest, id: string): ReturnType<SessionLoader<OnlineClient>> {
  const [rules] = await Promise.all([loadModule(game.rules), loadModule(game.screens), loadModule(game.narrator)]);
  return ok(() => new OnlineClient({ api, match: id, token: ownToken(), rules: rules.default }));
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
  return onlineMatch.client ? (
    <OnlinePlay onlineMatch={onlineMatch} state={onlineMatch.client} />
  ) : (
    <Lobby onlineMatch={onlineMatch} />
  );
}

/** Shows a loading or an error page until the server has described the match. */
function ConnectionGate({ game, id, client }: PageProps & { readonly client: OnlineClient }): ReactNode {
  const t = useText();
  const state = useStore(client.state);
  const [refusal, refuse] = useRefusal();
  useEffect(() => {
    addEventListener("offline", client.checkConnection);
    return () => removeEventListener("offline", client.checkConnection);
  }, [client]);
  const { status, error, seating } = state;
  useEffect(() => {
    // The host has set or changed the access code, which the page must now ask for.
    if (error?.code === "access-code-needed") void refreshServerInfo();
  }, [error]);
  if (status === "refused" && error) return <CannotOpen refusal={error} />;
  if (!seating) return error ? <ErrorPage title={t("online.retrying")} text={formatRefusal(error, t)} /> : <Loading />;
  if (seating.game !== game.id) return <Redirect replace href={ADDRESS.online(seating.game, id)} />;
  const sendCommand: OnlineMatch["sendCommand"] = async (command) => {
    const refused = await client.sendCommand(command);
    refuse(refused);
    return refused;
  };
  return <LobbyOrPlay onlineMatch={{ ...state, seating, game, id, refusal, refuse, sendCommand }} client={client} />;
}

/** Loads the game's code and opens the connection. */
function MatchLoader({ game, id }: PageProps): ReactNode {
  const { session, fallback } = useMatchSession(useCallback(() => prepare(game, id), [game, id]));
  return session ? <ConnectionGate game={game} id={id} client={session} /> : fallback;
}

export default function OnlineMatchPage(props: PageProps): ReactNode {
  // A device that has just been linked connects again, as the player that it has become.
  const { version } = useStore(identity);
  return (
    <ServerGate>
      <MatchLoader key={version} {...props} />
    </ServerGate>
  );
}

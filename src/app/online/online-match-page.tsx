// The page of an online match: waits for the server, connects, and then shows the lobby or the match.

import "./online.css";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from "react";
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
import { ownName, ownToken } from "./identity.ts";
import { Lobby } from "./lobby.tsx";
import { OnlineClient } from "./online-client.ts";
import type { OnlineMatch } from "./online-match.ts";
import { OnlinePlay } from "./online-play.tsx";
import { findQuickMatch, requestedQuickMatches } from "./quick-match.ts";
import { api, useServer } from "./server.ts";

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
  const { id, seating, status } = onlineMatch;
  const started = onlineMatch.play !== undefined;
  const needsSeat = seating.quick && seating.you === undefined && status === "connected";
  const findAnother = useEffectEvent(async (): Promise<void> => {
    const next = await findQuickMatch({ game: seating.game, options: seating.options });
    if (next.ok) navigate(ADDRESS.online(seating.game, next.value.id), { replace: true });
    else onlineMatch.refuse(next.error);
  });
  useEffect(() => {
    if (!needsSeat) return;
    if (started) {
      if (requestedQuickMatches.delete(id)) void findAnother();
    } else if (ownName()) {
      requestedQuickMatches.add(id);
      void client.sendCommand({ type: "sit", name: ownName() });
    }
  }, [id, client, needsSeat, started]);
}

function LobbyOrPlay({
  onlineMatch,
  client,
}: {
  readonly onlineMatch: OnlineMatch;
  readonly client: OnlineClient;
}): ReactNode {
  useQuickSeat(onlineMatch, client);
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
  const t = useText();
  const server = useServer();
  // Once the server has been found, the match stays on screen through any outage, and reconnects by itself.
  const [found, setFound] = useState(false);
  if (server?.online && !found) setFound(true);
  if (!server) return <Loading />;
  return found ? (
    <MatchLoader {...props} />
  ) : (
    <ErrorPage title={t("online.retrying")} text={t("refusal.unreachable")} />
  );
}

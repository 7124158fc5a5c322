// Connects to an online match, and shows a loading or an error page until the server has described it.

import { type ReactNode, useCallback, useEffect } from "react";
import { Redirect } from "wouter";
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
import { ownToken } from "./identity.ts";
import { OnlineClient } from "./online-client.ts";
import type { OnlineMatch } from "./online-match.ts";
import { api, refreshServerInfo } from "./server.ts";

interface MatchConnectionProps {
  readonly game: Manifest;
  readonly id: string;
  readonly children: (onlineMatch: OnlineMatch, client: OnlineClient) => ReactNode;
}

async function prepare(game: Manifest, id: string): ReturnType<SessionLoader<OnlineClient>> {
  const [rules] = await Promise.all([loadModule(game.rules), loadModule(game.screens), loadModule(game.narrator)]);
  return ok(() => new OnlineClient({ api, match: id, token: ownToken(), rules: rules.default }));
}

function ConnectionGate({
  game,
  id,
  client,
  children,
}: MatchConnectionProps & { readonly client: OnlineClient }): ReactNode {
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
  return children({ ...state, seating, game, id, refusal, refuse, sendCommand }, client);
}

/** Loads the game's code and opens the connection. */
export function MatchConnection(props: MatchConnectionProps): ReactNode {
  const { game, id } = props;
  const { session, fallback } = useMatchSession(useCallback(() => prepare(game, id), [game, id]));
  return session ? <ConnectionGate {...props} client={session} /> : fallback;
}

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
import { type Preparation, useSitting } from "../match/use-match-session.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { CannotOpen, Loading, Mishap } from "../shell/error-pages.tsx";
import { loadPart } from "../shell/lazy-module.ts";
import { ownName, ownToken } from "./identity.ts";
import { Lobby } from "./lobby.tsx";
import { OnlineClient } from "./online-client.ts";
import type { Visit } from "./online-match.ts";
import { OnlinePlay } from "./online-play.tsx";
import { seekTable, soughtTables } from "./quick-match.ts";
import { api, useServer } from "./server.ts";

interface PageProps {
  readonly game: Manifest;
  readonly id: string;
}

async function prepare(game: Manifest, id: string): ReturnType<Preparation<OnlineClient>> {
  const [rules] = await Promise.all([loadPart(game.rules), loadPart(game.screens), loadPart(game.narrator)]);
  return ok(() => new OnlineClient({ api, match: id, token: ownToken(), rules: rules.default }));
}

/** A quick table keeps a seat only while its player is connected, and may fill up before they are back. */
function useQuickSeat(visit: Visit, client: OnlineClient): void {
  const { id, seating, link } = visit;
  const started = visit.play !== undefined;
  const standing = seating.quick && seating.you === undefined && link === "connected";
  const seekAgain = useEffectEvent(async (): Promise<void> => {
    const next = await seekTable({ game: seating.game, options: seating.options });
    if (next.ok) navigate(ADDRESS.online(seating.game, next.value.id), { replace: true });
    else visit.refuse(next.error);
  });
  useEffect(() => {
    if (!standing) return;
    if (started) {
      if (soughtTables.delete(id)) void seekAgain();
    } else if (ownName()) {
      soughtTables.add(id);
      void client.ask({ type: "sit", name: ownName() });
    }
  }, [id, client, standing, started]);
}

function Room({ visit, client }: { readonly visit: Visit; readonly client: OnlineClient }): ReactNode {
  useQuickSeat(visit, client);
  return visit.client ? <OnlinePlay visit={visit} state={visit.client} /> : <Lobby visit={visit} />;
}

function Door({ game, id, client }: PageProps & { readonly client: OnlineClient }): ReactNode {
  const t = useText();
  const state = useStore(client.state);
  const [refusal, refuse] = useRefusal();
  const { link, trouble, seating } = state;
  if (link === "refused" && trouble) return <CannotOpen refusal={trouble} />;
  if (!seating) return trouble ? <Mishap title={t("online.retrying")} text={formatRefusal(trouble, t)} /> : <Loading />;
  if (seating.game !== game.id) return <Redirect replace href={ADDRESS.online(seating.game, id)} />;
  const ask: Visit["ask"] = async (command) => {
    const refused = await client.ask(command);
    refuse(refused);
    return refused;
  };
  return <Room visit={{ ...state, seating, game, id, refusal, refuse, ask }} client={client} />;
}

function Entrance({ game, id }: PageProps): ReactNode {
  const { sitting, instead } = useSitting(useCallback(() => prepare(game, id), [game, id]));
  return sitting ? <Door game={game} id={id} client={sitting} /> : instead;
}

export default function OnlineMatchPage(props: PageProps): ReactNode {
  const t = useText();
  const server = useServer();
  // Once the server has been found, the match stays on screen through any outage, and reconnects by itself.
  const [found, setFound] = useState(false);
  if (server?.online && !found) setFound(true);
  if (!server) return <Loading />;
  return found ? <Entrance {...props} /> : <Mishap title={t("online.retrying")} text={t("refusal.unreachable")} />;
}

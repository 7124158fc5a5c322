// The lobby of a quick match: how many people are on the server, and a bot to play while nobody comes.

import robot from "game-icon:vintage-robot";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { Connection } from "../../protocol/connection.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { startMatch } from "../match/start-match.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { backgroundSearch } from "./background-search.tsx";
import { ownName, ownToken, wantsRated } from "./identity.ts";
import type { OnlineMatch } from "./online-match.ts";
import { api } from "./server.ts";

const REFRESH_MS = 5000;

/**
 * Keeps the player's seat through a connection of its own, for as long as they stay in local matches of this game, and
 * brings them back when the quick match starts.
 */
function searchInBackground({ game, id }: OnlineMatch): void {
  const search = new AbortController();
  const connection = new Connection({
    api,
    match: id,
    token: ownToken(),
    onChange({ status, seating, play }) {
      if (status === "refused") search.abort();
      else if (play) navigate(ADDRESS.online(game.id, id));
      else if (status === "connected" && seating?.you === undefined)
        void connection.send({ type: "sit", name: ownName(), rated: wantsRated() });
    },
  });
  addEventListener(
    "hashchange",
    () => location.hash.startsWith(`#${ADDRESS.match(game.id, "")}`) || search.abort(),
    search,
  );
  search.signal.addEventListener("abort", () => {
    connection.close();
    backgroundSearch.set(undefined);
  });
  backgroundSearch.set(search);
}

export function QuickWait({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { game, seating } = onlineMatch;
  const rules = useLazyModule(game.rules);
  const { data } = useQuery({
    queryKey: ["presence"],
    queryFn: () => api.request("GET /api/presence", {}),
    refetchInterval: REFRESH_MS,
  });
  const others = data?.ok ? Math.max(0, data.value.people - 1) : undefined;
  const playBot = (): void => {
    if (backgroundSearch.get()) return;
    searchInBackground(onlineMatch);
    const players = [{ name: "" }, { name: "", bot: game.botLevels[1] ?? game.botLevels[0] }];
    startMatch(rules, { game: game.id, options: seating.options, players });
  };
  return (
    <section className="card stack">
      <h2 className="caption">{t("online.meanwhile")}</h2>
      <p role="status">
        <b>
          {others !== undefined && (others > 0 ? t("online.othersHere", { count: others }) : t("online.aloneHere"))}
        </b>
      </p>
      <Button primary icon={robot} onClick={playBot}>
        {t("online.playBot")}
      </Button>
      <small className="soft">{t("online.playBotAbout")}</small>
    </section>
  );
}

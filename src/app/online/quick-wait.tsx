// The lobby of a quick match: how many people are on the server, and a bot to play while nobody comes.

import robot from "game-icon:vintage-robot";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { startMatch } from "../match/start-match.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { backgroundSearch } from "./background-search.ts";
import type { OnlineMatch } from "./online-match.ts";
import { searchInBackground } from "./search-in-background.ts";
import { api } from "./server.ts";

const REFRESH_MS = 5000;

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
    searchInBackground(game.id, onlineMatch.id);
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

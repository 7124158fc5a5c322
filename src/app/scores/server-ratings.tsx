// The card of the scores page that shows the server's best rated players of one game, and the reader's own place.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { api } from "../online/server.ts";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { formatRating } from "../profile/format-rating.ts";
import { useLazyModule } from "../shell/lazy-module.ts";

function Ratings({ game }: { readonly game: string }): ReactNode {
  const t = useText();
  const answer = useQuery({
    queryKey: ["ratings", game],
    queryFn: () => api.request("GET /api/ratings/:game", { params: { game } }),
  }).data;
  const own = itemsOf(usePlayerQuery("POST /api/me/ratings")).find((rating) => rating.game === game);
  if (!answer?.ok) return null;
  const best = answer.value;
  const lines = own && own.rank > best.length ? [...best, { ...own, name: t("player.you") }] : best;
  return (
    <section className="card stack" aria-label={t("profile.bestRated")}>
      <h2 className="caption">{t("profile.bestRated")}</h2>
      {lines.length === 0 ? (
        <p className="soft">{t("profile.noRating")}</p>
      ) : (
        <ol className="leaderboard">
          {lines.map((line, index) => (
            <li key={index}>
              <div>
                <span className={clsx("leaderboard-rank", line.rank === 1 && "first")}>{line.rank}</span>
                <span className="leaderboard-player">
                  <b className="wraps">{line.name}</b>
                  <small className="soft">{t("profile.ratedMatches", { count: line.matches })}</small>
                </span>
                <strong>{formatRating(line)}</strong>
              </div>
            </li>
          ))}
        </ol>
      )}
      {lines.some(({ provisional }) => provisional) && <small className="soft">{t("profile.provisional")}</small>}
    </section>
  );
}

/** Only a game that two opponents can play online has ratings. */
export function ServerRatings({ game }: { readonly game: Manifest }): ReactNode {
  const { cooperative } = useLazyModule(game.rules);
  return !cooperative && game.modes.some(({ venues }) => venues.includes("online")) && <Ratings game={game.id} />;
}

import type { ReactNode } from "react";
import { useText } from "../../ui/locale.ts";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { formatRating } from "./format-rating.ts";
import { formatLead } from "./rival-list.tsx";

/** On an end screen: the score against the one opponent, and the player's new rating, while this match is their latest. */
export function HeadToHead({ match }: { readonly match: string }): ReactNode {
  const t = useText();
  const [rival, ...others] = itemsOf(usePlayerQuery("POST /api/me/rivals")).filter(({ last }) => last.match === match);
  const rating = itemsOf(usePlayerQuery("POST /api/me/ratings")).find(({ last }) => last.match === match);
  if (!rival || others.length > 0 || rival.won + rival.lost + rival.drawn === 0) return null;
  const change = rating?.last.change ?? 0;
  return (
    <p className="row end-scores">
      <span className="pill">{formatLead(rival, t)}</span>
      {rating && (
        <span className={change > 0 ? "pill golden" : "pill"}>
          {t("profile.newRating", {
            rating: formatRating(rating),
            change: `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
          })}
        </span>
      )}
      {rating?.provisional && <small className="soft">{t("profile.provisional")}</small>}
    </p>
  );
}

// The profile's card of the player's rating in each game.

import type { ReactNode } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import type { OwnRating } from "../../protocol/responses.ts";
import { FieldGroup } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { formatRating } from "./format-rating.ts";

function RatingRow({ rating }: { readonly rating: OwnRating }): ReactNode {
  const t = useText();
  return (
    <div className="profile-row">
      <strong className="own-rating">{formatRating(rating)}</strong>
      <p>
        <b>{t("name")}</b>
        <small className="soft">{t("profile.ratedMatches", { count: rating.matches })}</small>
      </p>
      <Link href={ADDRESS.scores(rating.game)} className="button">
        {t("profile.rank", { rank: rating.rank })}
      </Link>
    </div>
  );
}

export function RatingsCard(): ReactNode {
  const t = useText();
  const ratings = itemsOf(usePlayerQuery("POST /api/me/ratings"));
  return (
    <FieldGroup title={t("profile.ratings")}>
      {ratings.length === 0 && <p className="profile-empty soft">{t("profile.noRating")}</p>}
      <ul>
        {ratings.map((rating) => (
          <GameProvider key={rating.game} as="li" game={findGame(rating.game)}>
            <RatingRow rating={rating} />
          </GameProvider>
        ))}
      </ul>
      {ratings.some(({ provisional }) => provisional) && <small className="soft">{t("profile.provisional")}</small>}
    </FieldGroup>
  );
}

// A game's card on the home page: its picture with the stars earned, "Play", and a link to its other modes.

import "./game-card.css";
import { lazy, type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { awaitingMatches } from "../shell/awaiting-matches.ts";
import { GamePicture } from "../shell/game-picture.tsx";

const LadderStatus = lazy(() => import("../ladder/ladder-status.tsx"));

/** While an online match waits for the player, the picture says so, and leads to the one that has waited longest. */
export function GameCard({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const name = t("name");
  const awaiting = useStore(awaitingMatches).findLast((match) => match.game === game.id);
  return (
    <article className="card game-card" aria-label={name}>
      <Link
        href={awaiting ? ADDRESS.online(game.id, awaiting.id) : ADDRESS.game(game.id)}
        className="game-card-picture"
        tabIndex={awaiting ? 0 : -1}
      >
        <GamePicture game={game} />
        <Suspense>{!awaiting && <LadderStatus game={game} />}</Suspense>
        {awaiting ? (
          <span className="button game-card-turn">{awaiting.challenge ? t("home.challenge") : t("home.yourTurn")}</span>
        ) : (
          <span className="visually-hidden">{t("nav.modes")}</span>
        )}
      </Link>
      <div className="game-card-body">
        <h2 className="wraps">{name}</h2>
        <p className="soft">{t("tagline")}</p>
        <small className="soft">{t("playerCount")}</small>
        <div className="button-row">
          <Link href={ADDRESS.nextStep(game.id)} className="button primary">
            {t("nav.play")}
          </Link>
          <Link href={ADDRESS.game(game.id)} className="button">
            {t("home.modes")}
          </Link>
        </div>
      </div>
    </article>
  );
}

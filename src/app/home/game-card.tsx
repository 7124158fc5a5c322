// A game's card on the home page: its picture with the stars earned and any turn to play, "Play", and a link to its other modes.

import "./game-card.css";
import { lazy, type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";

const LadderStatus = lazy(() => import("../ladder/ladder-status.tsx"));
const TurnLink = lazy(() => import("../online/turn-link.tsx"));

export function GameCard({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const name = t("name");
  return (
    <article className="card game-card" aria-label={name}>
      <div className="game-card-picture">
        <Link href={ADDRESS.game(game.id)} tabIndex={-1}>
          <span className="visually-hidden">{t("nav.modes")}</span>
          <GamePicture game={game} />
          <Suspense>
            <LadderStatus game={game} />
          </Suspense>
        </Link>
        <Suspense>
          <TurnLink game={game.id} />
        </Suspense>
      </div>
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

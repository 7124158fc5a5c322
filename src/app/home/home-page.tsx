// The home page: a card for each game, then the matches that wait for the player, and today's challenges.

import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { Link } from "wouter";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { activateNewRelease } from "../shell/offline.ts";
import { GameListPage } from "./game-list-page.tsx";
import { prefetchGames } from "./prefetch-games.ts";

const WaitingMatches = lazy(() => import("./waiting-matches.tsx"));
const TodayCard = lazy(() => import("../daily/today-card.tsx"));

export function HomePage(): ReactNode {
  const t = useText();
  useEffect(activateNewRelease, []);
  useEffect(prefetchGames, []);
  return (
    <GameListPage>
      <Suspense>
        <div className="home-lists">
          <WaitingMatches />
          <TodayCard />
        </div>
        <p className="home-footer soft">
          {t("home.footer")} <Link href={ADDRESS.credits}>{t("credits.title")}</Link> ·{" "}
          <Link href={ADDRESS.privacy}>{t("home.privacy")}</Link>
        </p>
      </Suspense>
    </GameListPage>
  );
}

// The home page: matches to continue, a card for each game, and today's challenges.

import "./home-page.css";
import film from "game-icon:film-strip";
import trophy from "game-icon:trophy-cup";
import languageNames from "language-names:all";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link } from "wouter";
import { games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import { setPreferences } from "../../ui/preferences.ts";
import { useServer } from "../online/server.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";
import { GameProvider } from "../shell/game-provider.tsx";
import { activateNewRelease } from "../shell/offline.ts";
import { Page, PRODUCT_NAME } from "../shell/page.tsx";

const UnfinishedMatches = lazy(() => import("../saved/unfinished-matches.tsx"));
const TodayCard = lazy(() => import("../daily/today-card.tsx"));
const MyMatches = lazy(() => import("../online/my-matches.tsx"));
const JoinDialog = lazy(() => import("../online/join-dialog.tsx"));

function HeaderLink({ href, icon, text }: Readonly<Record<"href" | "icon" | "text", string>>): ReactNode {
  return (
    <Link href={href} className="button compact" aria-label={text} title={text}>
      <Icon path={icon} />
      <span>{text}</span>
    </Link>
  );
}

function GameCard({ game, online }: { readonly game: Manifest; readonly online?: boolean }): ReactNode {
  const t = useText();
  const name = t("name");
  return (
    <article className="card game-card" aria-label={name}>
      <Link href={ADDRESS.setup(game.id)} tabIndex={-1} aria-hidden="true">
        <GamePicture game={game} />
      </Link>
      <div className="game-card-body">
        <div className="spread">
          <h2>{name}</h2>
          <small className="soft">{t("playerCount")}</small>
        </div>
        <p className="soft">{t("tagline")}</p>
        <div className="row">
          <Link href={ADDRESS.quickStart(game.id)} className="button primary">
            {t("nav.play")}
          </Link>
          {online && (
            <Link href={ADDRESS.playOnline(game.id)} className="button">
              {t("saved.online")}
            </Link>
          )}
          <Link href={ADDRESS.setup(game.id)} className="button">
            {t("nav.options")}
          </Link>
          <Link href={ADDRESS.rules(game.id)} className="button">
            {t("nav.rules")}
          </Link>
        </div>
      </div>
    </article>
  );
}

function OtherLanguages(): ReactNode {
  const { language } = useLocale();
  // React's key is the index, so that the pressed button stays, and keeps the focus, when it names another language.
  return LANGUAGES.filter((other) => other !== language).map((other, place) => (
    <Button key={place} lang={other} title={languageNames[other]} onClick={() => setPreferences({ language: other })}>
      {other.toUpperCase()}
    </Button>
  ));
}

export function HomePage(): ReactNode {
  const t = useText();
  useEffect(activateNewRelease, []);
  const online = useServer()?.online;
  const [joining, setJoining] = useState(false);
  // This button is rendered twice. CSS shows it in the header where there is room, and under the header on a phone.
  const join = online && (
    <Button className="home-join" onClick={() => setJoining(true)}>
      {t("online.joinWithCode")}
    </Button>
  );
  const actions = (
    <>
      {join}
      <HeaderLink href={ADDRESS.savedMatches} icon={film} text={t("saved.title")} />
      <HeaderLink href={ADDRESS.allScores} icon={trophy} text={t("scores.title")} />
      <OtherLanguages />
    </>
  );
  return (
    <Page title={PRODUCT_NAME} actions={actions}>
      {join}
      <Suspense>{online && <MyMatches />}</Suspense>
      <Suspense>{joining && <JoinDialog onClose={() => setJoining(false)} />}</Suspense>
      <Suspense>
        <UnfinishedMatches />
      </Suspense>
      <div className="game-cards">
        {games.map((game) => (
          <GameProvider key={game.id} game={game}>
            <GameCard game={game} online={online} />
          </GameProvider>
        ))}
        <Suspense fallback={<div className="card today" />}>
          <TodayCard />
        </Suspense>
      </div>
      <p className="home-footer soft">
        {t("home.footer")} <Link href={ADDRESS.credits}>{t("credits.title")}</Link>
      </p>
    </Page>
  );
}

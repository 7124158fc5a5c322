// A game's page: the next step of its ladder, and a card for each other way to play it.

import "./game-page.css";
import openBook from "game-icon:open-book";
import trophy from "game-icon:trophy-cup";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useText } from "../../ui/locale.ts";
import { LadderSummary } from "../ladder/ladder-summary.tsx";
import { useProgress } from "../ladder/use-ladder.ts";
import { useServer } from "../online/server.ts";
import { findQuickStart, modeQuickStarts, ONE_SCREEN, ORIGINAL } from "../setup/quick-starts.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { HeaderLink } from "../shell/header-link.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { CustomPicture, DailyPicture, OneScreenPicture, OnlinePicture, OriginalPicture } from "./common-pictures.tsx";
import { ModeCard } from "./mode-card.tsx";

function ModeCards({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const pictures = useLazyModule(game.cardPictures);
  const GamePicture = useLazyModule(game.picture);
  const ladderPage = useLazyModule(game.ladder).page;
  const pages = Object.keys(useLazyModule(game.screens).pages ?? {}).filter((name) => name !== ladderPage);
  const server = useServer();
  const isOffline = server?.online === false && !server.locked;
  const isSolo = !game.modes.some(({ venues }) => venues.includes("online"));
  const ownCard = (id: string, href: string, textKey: string): ReactNode => {
    const Picture = pictures[id] ?? GamePicture;
    return (
      <ModeCard key={id} href={href} textKey={textKey}>
        <Picture />
      </ModeCard>
    );
  };
  return (
    <ul className="mode-cards">
      {Object.keys(game.lessons).map((id) => ownCard(id, ADDRESS.lesson(game.id, id), `lessons.${id}`))}
      <ModeCard href={ADDRESS.quickStartOf(game.id, ORIGINAL)} textKey="gamePage.original" about={t("original")}>
        <OriginalPicture game={<GamePicture />} />
      </ModeCard>
      {modeQuickStarts(game).map(({ id, textKey }) => ownCard(id, ADDRESS.quickStartOf(game.id, id), textKey))}
      {pages.map((name) => ownCard(name, ADDRESS.extraPage(game.id, name), `pages.${name}`))}
      <ModeCard href={ADDRESS.daily(game.id)} textKey="gamePage.daily">
        <DailyPicture game={<GamePicture />} />
      </ModeCard>
      {findQuickStart(game, ONE_SCREEN) && (
        <ModeCard href={ADDRESS.quickStartOf(game.id, ONE_SCREEN)} textKey="gamePage.oneScreen">
          <OneScreenPicture game={<GamePicture />} />
        </ModeCard>
      )}
      {!isOffline && (
        <ModeCard href={ADDRESS.playOnline(game.id)} textKey={isSolo ? "gamePage.ranked" : "gamePage.online"}>
          <OnlinePicture game={<GamePicture />} />
        </ModeCard>
      )}
      <ModeCard href={ADDRESS.setup(game.id)} textKey="gamePage.custom">
        <CustomPicture game={<GamePicture />} />
      </ModeCard>
    </ul>
  );
}

export default function GamePage({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const { page } = useLazyModule(game.ladder);
  const progress = useProgress(game);
  const actions = (
    <>
      <HeaderLink href={ADDRESS.rules(game.id)} icon={openBook} text={t("nav.rules")} />
      <HeaderLink href={ADDRESS.scores(game.id)} icon={trophy} text={t("scores.title")} />
    </>
  );
  // The cards load with the page, but stay hidden until the summary above them is there, so that they never move.
  return (
    <Page title={t("name")} actions={actions}>
      {progress && (
        <LadderSummary game={game} progress={progress}>
          <Link href={ADDRESS.ladder(game.id)} className="button large">
            {page ? t(uncheckedKey(`pages.${page}.name`)) : t("ladder.all")}
          </Link>
        </LadderSummary>
      )}
      <div hidden={!progress}>
        <ModeCards game={game} />
      </div>
    </Page>
  );
}

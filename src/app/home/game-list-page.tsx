// The part of the home page that is the same for every player: the header, and a card for each game.

import "./home-page.css";
import film from "game-icon:film-strip";
import trophy from "game-icon:trophy-cup";
import languageNames from "language-names:all";
import type { ReactNode } from "react";
import { games } from "../../catalog/games.ts";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { Button } from "../../ui/button.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import { setPreferences } from "../../ui/preferences.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { HeaderLink } from "../shell/header-link.tsx";
import { Page, PRODUCT_NAME } from "../shell/page.tsx";
import { GameCard } from "./game-card.tsx";

function OtherLanguages(): ReactNode {
  const { language } = useLocale();
  // The key is the index, so that the pressed button stays, and keeps the focus, when it names another language.
  return LANGUAGES.filter((other) => other !== language).map((other, place) => (
    <Button key={place} lang={other} title={languageNames[other]} onClick={() => setPreferences({ language: other })}>
      {other.toUpperCase()}
    </Button>
  ));
}

export function GameListPage({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  const actions = (
    <>
      <HeaderLink href={ADDRESS.savedMatches} icon={film} text={t("saved.title")} />
      <HeaderLink href={ADDRESS.allScores} icon={trophy} text={t("scores.title")} />
      <OtherLanguages />
    </>
  );
  return (
    <Page title={PRODUCT_NAME} actions={actions}>
      <div className="game-cards">
        {games.map((game) => (
          <GameProvider key={game.id} game={game}>
            <GameCard game={game} />
          </GameProvider>
        ))}
      </div>
      {children}
    </Page>
  );
}

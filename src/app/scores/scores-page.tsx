// A game's scores page: this browser's leaderboards, and the server's if there is one.

import "./scores-page.css";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { findGame, games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { must } from "../../kernel/result.ts";
import { useLocale } from "../../ui/locale.ts";
import { personalResultOf } from "../match/outcome.ts";
import { useServer } from "../online/server.ts";
import { ownSeats } from "../saved/storage/summary.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Loading } from "../shell/error-pages.tsx";
import { localeFor } from "../shell/language.ts";
import { Page } from "../shell/page.tsx";
import { LocalScores } from "./local-scores.tsx";
import { ServerRatings } from "./server-ratings.tsx";
import { ServerScores } from "./server-scores.tsx";

/** Without a game, it redirects to the game of the latest finished match that was not lost. */
export default function ScoresPage({ game }: { readonly game?: Manifest }): ReactNode {
  const { t, language } = useLocale();
  const matches = useSavedMatches()?.matches;
  const server = useServer();
  if (!matches) return <Loading />;
  if (!game) {
    const latest =
      findGame(
        matches.find(
          (match) =>
            match.result && personalResultOf(match.result.outcome, ownSeats(match), match.players.length) !== "lost",
        )?.game ?? "",
      ) ?? must(games[0]);
    return <Redirect replace href={ADDRESS.scores(latest.id)} />;
  }
  const ofGame = matches.filter((match) => match.game === game.id);
  return (
    <Page
      title={t("scores.title")}
      actions={
        <Link href={ADDRESS.savedMatches} className="button">
          {t("saved.title")}
        </Link>
      }
    >
      <nav className="row scores-games" aria-label={t("saved.game")}>
        {games.map(({ id }) => (
          <Link
            key={id}
            replace
            href={ADDRESS.scores(id)}
            className={id === game.id ? "button primary" : "button"}
            aria-current={id === game.id ? "page" : undefined}
          >
            {localeFor(language, id).t("name")}
          </Link>
        ))}
      </nav>
      <LocalScores game={game} matches={ofGame}>
        {server?.online && <ServerRatings game={game} />}
        {server?.online && <ServerScores game={game} matches={ofGame} />}
      </LocalScores>
    </Page>
  );
}

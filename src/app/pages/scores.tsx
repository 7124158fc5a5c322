import "./scores.css";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { findGame, games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { must } from "../../kernel/result.ts";
import { useLocale } from "../../ui/locale.ts";
import { ADDRESS } from "../addresses.ts";
import { localeFor } from "../language.ts";
import { OwnScores } from "../library/own-scores.tsx";
import { useListing } from "../library/use-listing.ts";
import { moodOf } from "../library/verdict.ts";
import { useServer } from "../online/server.ts";
import { ServerScores } from "../online/server-scores.tsx";
import { Page } from "../page.tsx";
import { ownSeats } from "../storage/summary.ts";
import { Loading } from "./mishaps.tsx";

/** With no game, it opens on the one last won. */
export default function ScoresPage({ game }: { readonly game?: Manifest }): ReactNode {
  const { t, language } = useLocale();
  const matches = useListing()?.matches;
  const server = useServer();
  if (!matches) return <Loading />;
  if (!game) {
    const latest =
      findGame(
        matches.find(
          (match) => match.result && moodOf(match.result.outcome, ownSeats(match), match.players.length) !== "lost",
        )?.game ?? "",
      ) ?? must(games[0]);
    return <Redirect replace href={ADDRESS.scores(latest.id)} />;
  }
  const ofGame = matches.filter((match) => match.game === game.id);
  return (
    <Page
      title={t("scores.title")}
      actions={
        <Link href={ADDRESS.library} className="button">
          {t("library.title")}
        </Link>
      }
    >
      <nav className="row scores-games" aria-label={t("library.game")}>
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
      <OwnScores game={game} matches={ofGame}>
        {server?.online && <ServerScores game={game} matches={ofGame} />}
      </OwnScores>
    </Page>
  );
}

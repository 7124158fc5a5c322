import "./unfinished-matches.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { AllTexts } from "../shell/language.ts";
import { MatchTitle } from "./match-title.tsx";
import type { MatchSummary } from "./storage/summary.ts";

const MAX_SHOWN = 3;

/** The home page's list of local matches that can be continued. */
export function UnfinishedMatches({ matches: open }: { readonly matches: readonly MatchSummary[] }): ReactNode {
  const t = useText();
  const matches = open.filter(({ game }) => findGame(game));
  if (matches.length === 0) return null;
  return (
    <section className="unfinished-matches" aria-label={t("saved.open")}>
      <AllTexts />
      {matches.slice(0, MAX_SHOWN).map((match) => (
        <GameProvider key={match.id} game={findGame(match.game)}>
          <Link href={ADDRESS.match(match.game, match.id)} className="card spread">
            <MatchTitle match={match} />
            <span className="button primary">{t("saved.continue")}</span>
          </Link>
        </GameProvider>
      ))}
      {matches.length > MAX_SHOWN && (
        <Link href={ADDRESS.savedMatches} className="button">
          {t("saved.moreOpen", { count: matches.length - MAX_SHOWN })}
        </Link>
      )}
    </section>
  );
}

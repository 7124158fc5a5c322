import "./unfinished-matches.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Scope } from "../shell/game-provider.tsx";
import { GameTexts } from "../shell/language.ts";
import { MatchTitle } from "./match-title.tsx";
import { useListing } from "./use-saved-matches.ts";

const MOST_SHOWN = 3;

/** The matches that wait to be continued, for the home page. */
export default function OpenMatches(): ReactNode {
  const t = useText();
  const matches = useListing("open")?.matches.filter(({ game }) => findGame(game)) ?? [];
  if (matches.length === 0) return null;
  return (
    <section className="open-matches" aria-label={t("saved.open")}>
      <GameTexts />
      {matches.slice(0, MOST_SHOWN).map((match) => (
        <Scope key={match.id} game={findGame(match.game)}>
          <Link href={ADDRESS.match(match.game, match.id)} className="card spread">
            <MatchTitle match={match} />
            <span className="button primary">{t("saved.continue")}</span>
          </Link>
        </Scope>
      ))}
      {matches.length > MOST_SHOWN && (
        <Link href={ADDRESS.library} className="button">
          {t("saved.moreOpen", { count: matches.length - MOST_SHOWN })}
        </Link>
      )}
    </section>
  );
}

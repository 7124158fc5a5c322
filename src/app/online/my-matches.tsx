// The home page's list of the player's online matches. It also moves the finished ones to the saved matches.

import "../saved/unfinished-matches.css";
import "../saved/match-title.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import { namePlayers } from "../../kernel/language.ts";
import type { KeyUnder } from "../../kernel/translate.ts";
import { awaitsPlayer } from "../../protocol/awaits-player.ts";
import type { MyMatch } from "../../protocol/responses.ts";
import { Button } from "../../ui/button.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { formatTimeLeft } from "../shell/format-date.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { AllTexts } from "../shell/language.ts";
import { hasUnseenResult, useMyMatches } from "./use-my-matches.ts";

/** How many matches the list shows at first. One that needs the player is shown even past this number. */
const MAX_SHOWN = 3;

function standingOf({
  status,
  challenge,
  yourTurn,
  result = "none",
  droppedOut,
}: MyMatch): KeyUnder<"online.standing"> {
  if (status === "lobby") return challenge ?? "lobby";
  if (status === "over") return result;
  if (droppedOut) return "droppedOut";
  return yourTurn ? "yourTurn" : "theirTurn";
}

const needsPlayer = (match: MyMatch): boolean => awaitsPlayer(match) || hasUnseenResult(match);

/** The matches that need the player come first, the most urgent at the top. */
function compareUrgency(a: MyMatch, b: MyMatch): number {
  const due = ({ dueDate }: MyMatch): number => dueDate ?? Number.MAX_SAFE_INTEGER;
  return Number(needsPlayer(b)) - Number(needsPlayer(a)) || due(a) - due(b) || b.touched - a.touched;
}

function MatchCard({ match }: { readonly match: MyMatch }): ReactNode {
  const { t, language } = useLocale();
  const { id, game, status, seat, players, challenge, yourTurn, dueDate } = match;
  const others = namePlayers(players, t).filter((_, other) => other !== seat);
  const isHighlighted = yourTurn || needsPlayer(match);
  return (
    <Link href={ADDRESS.online(game, id)} className="card spread">
      <p className="match-title">
        <b>{t("name")}</b>
        {(status !== "lobby" || challenge) && <span className="wraps">{others.join(", ")}</span>}
        <small className={isHighlighted ? "pill golden" : "pill"}>{t(`online.standing.${standingOf(match)}`)}</small>
        {yourTurn && dueDate !== undefined && (
          <small className="soft">
            {t("online.timeLeft", { time: formatTimeLeft(dueDate - Date.now(), language) })}
          </small>
        )}
      </p>
      <span className={isHighlighted ? "button primary" : "button"}>
        {status === "playing" ? t("saved.continue") : t("online.open")}
      </span>
    </Link>
  );
}

export function MyMatches(): ReactNode {
  const t = useText();
  const listed = useMyMatches();
  const [all, showAll] = useState(false);
  useEffect(() => {
    const finished = listed.filter(({ status }) => status === "over");
    // If this fails, the server goes on listing them, and they are saved at a later visit.
    if (finished.length > 0)
      import("./save-finished.ts").then(({ saveAllFinished }) => saveAllFinished(finished)).catch(() => undefined);
  }, [listed]);
  const matches = listed.filter((match) => match.status !== "over" || hasUnseenResult(match)).sort(compareUrgency);
  if (matches.length === 0) return null;
  const shown = matches.filter((match, index) => all || index < MAX_SHOWN || needsPlayer(match));
  return (
    <section className="unfinished-matches" aria-label={t("online.mine")}>
      <AllTexts />
      {shown.map((match) => (
        <GameProvider key={match.id} game={findGame(match.game)}>
          <MatchCard match={match} />
        </GameProvider>
      ))}
      {shown.length < matches.length && (
        <Button onClick={() => showAll(true)}>{t("saved.moreOpen", { count: matches.length - shown.length })}</Button>
      )}
    </section>
  );
}

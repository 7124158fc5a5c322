// The home page's list of the player's unfinished online matches, which it polls from the server.

import "../saved/unfinished-matches.css";
import "../saved/match-title.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import { namePlayers } from "../../kernel/language.ts";
import type { MyMatch } from "../../protocol/responses.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { queryClient, useQuery } from "../../ui/query.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { GameTexts } from "../shell/language.ts";
import { existingToken } from "./identity.ts";
import { api } from "./server.ts";

const MAX_SHOWN = 3;
const REFRESH_MS = 20_000;
const QUERY_KEY = ["my-online-matches"];

/** Returns the unfinished matches, first those that wait for the player. Moves the finished ones to the saved matches. */
async function fetchMyMatches(): Promise<readonly MyMatch[]> {
  const token = existingToken();
  if (!token) return [];
  const reply = await api.mine(token);
  if (!reply.ok) throw new Error(reply.error.code);
  const matches = reply.value.filter(({ game }) => findGame(game));
  const finished = matches.filter(({ status }) => status === "over");
  const unfinished = matches
    .filter(({ status }) => status !== "over")
    .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.touched - a.touched);
  if (finished.length > 0) {
    // The list is shown at once, but the query lasts until all are saved, so that two refreshes never save the same match.
    queryClient.setQueryData(QUERY_KEY, unfinished);
    await (await import("./save-finished.ts")).saveAllFinished(finished);
  }
  return unfinished;
}

function MatchCard({ match: { id, game, status, seat, players, yourTurn } }: { readonly match: MyMatch }): ReactNode {
  const t = useText();
  const others = namePlayers(players, t).filter((_, other) => other !== seat);
  return (
    <Link href={ADDRESS.online(game, id)} className="card spread">
      <p className="match-title">
        <b>{t("name")}</b>
        <span className="wraps">{status === "lobby" ? t("online.waiting") : others.join(", ")}</span>
        <small className={yourTurn ? "pill golden" : "pill"}>
          {yourTurn ? t("online.yourTurn") : t("saved.online")}
        </small>
      </p>
      <span className={yourTurn ? "button primary" : "button"}>{t("saved.continue")}</span>
    </Link>
  );
}

export function MyMatches(): ReactNode {
  const t = useText();
  const { data: matches = [] } = useQuery({
    queryKey: QUERY_KEY,
    queryFn: fetchMyMatches,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
    // After an error, the last list stays until the next refresh.
    throwOnError: false,
  });
  const [all, showAll] = useState(false);
  if (matches.length === 0) return null;
  const shown = all ? matches : matches.slice(0, MAX_SHOWN);
  return (
    <section className="unfinished-matches" aria-label={t("online.mine")}>
      <GameTexts />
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

import "../saved/unfinished-matches.css";
import "../saved/match-title.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { findGame } from "../../catalog/games.ts";
import { namePlayers } from "../../kernel/language.ts";
import type { MyMatch } from "../../protocol/requests.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Scope } from "../shell/game-provider.tsx";
import { GameTexts } from "../shell/language.ts";
import { knownToken } from "./identity.ts";
import { api } from "./server.ts";

const MOST_SHOWN = 3;
const REFRESH_MS = 20_000;

/** The unfinished ones, those that wait for the player first. The finished ones go to "My games". */
function useMyMatches(): readonly MyMatch[] {
  const [matches, setMatches] = useState<readonly MyMatch[]>([]);
  useEffect(() => {
    let asking = false;
    const ask = async (token: string): Promise<void> => {
      const mine = await api.mine(token);
      if (!mine.ok) return;
      const known = mine.value.filter(({ game }) => findGame(game));
      const finished = known.filter(({ status }) => status === "over");
      setMatches(
        known
          .filter(({ status }) => status !== "over")
          .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.touched - a.touched),
      );
      if (finished.length > 0) await (await import("./save-finished.ts")).collectAll(finished);
    };
    const refresh = async (): Promise<void> => {
      const token = knownToken();
      if (!token || asking || document.hidden) return;
      asking = true;
      // A part that fails to load is tried again at the next refresh.
      await ask(token).catch(() => undefined);
      asking = false;
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return matches;
}

function MatchCard({ match: { id, game, status, seat, players, yourTurn } }: { readonly match: MyMatch }): ReactNode {
  const t = useText();
  const others = namePlayers(players, t).filter((_, other) => other !== seat);
  return (
    <Link href={ADDRESS.online(game, id)} className="card spread">
      <p className="match-title">
        <b>{t("name")}</b>
        <span className="clipped">{status === "lobby" ? t("online.waiting") : others.join(", ")}</span>
        <small className={yourTurn ? "pill golden" : "pill"}>
          {yourTurn ? t("online.yourTurn") : t("saved.online")}
        </small>
      </p>
      <span className={yourTurn ? "button primary" : "button"}>{t("saved.continue")}</span>
    </Link>
  );
}

export default function MyMatches(): ReactNode {
  const t = useText();
  const matches = useMyMatches();
  const [all, showAll] = useState(false);
  if (matches.length === 0) return null;
  const shown = all ? matches : matches.slice(0, MOST_SHOWN);
  return (
    <section className="open-matches" aria-label={t("online.mine")}>
      <GameTexts />
      {shown.map((match) => (
        <Scope key={match.id} game={findGame(match.game)}>
          <MatchCard match={match} />
        </Scope>
      ))}
      {shown.length < matches.length && (
        <Button onClick={() => showAll(true)}>{t("saved.moreOpen", { count: matches.length - shown.length })}</Button>
      )}
    </section>
  );
}

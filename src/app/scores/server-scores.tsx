// The card of the scores page that shows the server's leaderboards for one game.

import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { categoryKey, formatCategory } from "../../kernel/score.ts";
import { Select } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { LeaderboardList } from "./leaderboard-list.tsx";
import { scoringOf } from "./local-leaderboards.ts";

interface ServerScoresProps {
  readonly game: Manifest;
  /** The reader's saved matches of this game, the last played first. */
  readonly matches: readonly MatchSummary[];
}

/** It opens on the category that the reader played last, among those that have a leaderboard. */
export function ServerScores({ game, matches }: ServerScoresProps): ReactNode {
  const t = useText();
  const { data: answer } = useQuery({ queryKey: ["leaderboards", game.id], queryFn: () => api.scores(game.id) });
  const rules = useLazyModule(game.rules);
  const [picked, choose] = useState<number>();
  if (!answer) return null;
  const leaderboards = answer.ok ? answer.value : [];
  const indexOfCategory = (match: MatchSummary): number => {
    const played = scoringOf(rules, match);
    return played
      ? leaderboards.findIndex(({ scoring }) => categoryKey(scoring.mode) === categoryKey(played.mode))
      : -1;
  };
  const latest = matches.find((match) => match.result && indexOfCategory(match) >= 0);
  const chosen = picked ?? (latest ? indexOfCategory(latest) : 0);
  const leaderboard = leaderboards[chosen];
  return (
    <section className="card stack" aria-label={t("scores.server")}>
      <div className="spread">
        <h2 className="caption">{t("scores.server")}</h2>
        <Link href={ADDRESS.playOnline(game.id)} className="button">
          {t("online.play")}
        </Link>
      </div>
      {!answer.ok && <RefusalMessage refusal={answer.error} />}
      {answer.ok && !leaderboard && <p className="soft">{t("scores.serverEmpty")}</p>}
      {leaderboard && (
        <>
          <Select
            hideLabel
            label={t("scores.serverCategory")}
            value={chosen}
            choices={[...leaderboards.keys()]}
            nameOf={(index) => formatCategory(leaderboards[index]?.scoring.mode ?? {}, t)}
            onChange={choose}
          />
          <LeaderboardList
            scoring={leaderboard.scoring}
            results={leaderboard.lines.map(({ match, ...line }, index) => ({
              ...line,
              rank: index + 1,
              marks: [],
              replay: ADDRESS.serverReplay(game.id, match),
            }))}
          />
        </>
      )}
    </section>
  );
}

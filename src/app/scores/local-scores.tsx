// The scores computed from this browser's saved matches: a leaderboard, a progress chart and the results against bots.

import trophy from "game-icon:trophy-cup";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { compareScores, formatCategory } from "../../kernel/score.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Chart } from "../../ui/chart.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import { playerNamesOf } from "../saved/match-title.tsx";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { formatDate } from "../shell/format-date.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { LeaderboardList } from "./leaderboard-list.tsx";
import { type Leaderboard, type LeaderboardRow, leaderboardsOf, tallyByBot } from "./local-leaderboards.ts";

const BEST_SHOWN = 10;
const MARKED_SHOWN = 5;
const LATEST_CHARTED = 100;

/** The rows to show. Marked matches are listed among the best, and take no ranked row's place. */
function topOf({ rows }: Leaderboard): LeaderboardRow[] {
  const marked = rows.filter(({ rank }) => rank === undefined).slice(0, MARKED_SHOWN);
  return rows.filter((row) => (row.rank ? row.rank <= BEST_SHOWN : marked.includes(row)));
}

function Progress({ leaderboard: { scoring, rows } }: { readonly leaderboard: Leaderboard }): ReactNode {
  const { t, language } = useLocale();
  const played = rows.filter(({ rank }) => rank !== undefined).sort((a, b) => a.match.touched - b.match.touched);
  let best = played[0]?.score ?? 0;
  const bests = played.map(({ score }) => {
    if (compareScores(scoring, score, best) < 0) best = score;
    return best;
  });
  const charted = played.slice(-LATEST_CHARTED);
  const dateAt = (index: number): string => formatDate(charted.at(index)?.match.touched ?? 0, language, false);
  return (
    <section className="card stack">
      <h2 className="caption">{t("scores.progress")}</h2>
      {charted.length < 2 ? (
        <p className="soft">{t("scores.noProgress")}</p>
      ) : (
        <Chart
          label={t("scores.progressOver", {
            count: charted.length,
            first: charted[0]?.score,
            last: charted.at(-1)?.score,
          })}
          ends={[dateAt(0), dateAt(-1)]}
          series={[
            { name: t(uncheckedKey(`stats.${scoring.stat}`)), values: charted.map(({ score }) => score), dots: true },
            { name: t("scores.bestSoFar"), values: bests.slice(-LATEST_CHARTED) },
          ]}
        />
      )}
    </section>
  );
}

function BotResults({ game, matches }: LocalScoresProps): ReactNode {
  const t = useText();
  const { cooperative } = useLazyModule(game.rules);
  const tallies = tallyByBot(matches).filter(({ level }) => game.botLevels.includes(level));
  if (tallies.every(({ won, lost, even }) => won + lost + even === 0)) return null;
  return (
    <section className="card">
      <table className="stats-table">
        <thead>
          <tr>
            <th className="caption" scope="col">
              {cooperative ? t("scores.withBots") : t("scores.againstBots")}
            </th>
            <th scope="col">{t("scores.won")}</th>
            <th scope="col">{t("scores.lost")}</th>
            {!cooperative && <th scope="col">{t("scores.even")}</th>}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ level, won, lost, even }) => (
            <tr key={level}>
              <th scope="row">{t(`player.bot.${level}`)}</th>
              <td>{won}</td>
              <td>{lost}</td>
              {!cooperative && <td>{even}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface LocalScoresProps {
  readonly game: Manifest;
  readonly matches: readonly MatchSummary[];
}

/** `children` are shown at the top of the second column. */
export function LocalScores({
  game,
  matches,
  children,
}: LocalScoresProps & { readonly children: ReactNode }): ReactNode {
  const t = useText();
  const rules = useLazyModule(game.rules);
  const leaderboards = leaderboardsOf(rules, matches);
  const [chosen, choose] = useState(0);
  const leaderboard = leaderboards[chosen] ?? leaderboards[0];
  return (
    <div className="scores">
      {leaderboard ? (
        <section className="card stack">
          <h2 className="caption">{t("scores.best")}</h2>
          <Select
            hideLabel
            label={t("scores.category")}
            value={leaderboards.indexOf(leaderboard)}
            choices={[...leaderboards.keys()]}
            nameOf={(index) => formatCategory(leaderboards[index]?.scoring.mode ?? {}, t)}
            onChange={choose}
          />
          <LeaderboardList
            scoring={leaderboard.scoring}
            results={topOf(leaderboard).map(({ match, seats, score, rank }) => ({
              rank,
              score,
              name: seats.map((seat) => playerNamesOf(match, t).names[seat]).join(", "),
              time: match.touched,
              marks: match.marks,
              replay: ADDRESS.replay(game.id, match.id),
            }))}
          />
        </section>
      ) : (
        <div className="card notice-card stack">
          <Icon path={trophy} />
          <h2>{t("scores.empty")}</h2>
          <p className="soft">
            {rules.scoring(v.parse(rules.options, {}), game.modes[0].seats.length).toWin
              ? t("scores.emptyWin")
              : t("scores.emptyAbout")}
          </p>
          <Link href={ADDRESS.nextStep(game.id)} className="button primary">
            {t("nav.play")}
          </Link>
        </div>
      )}
      <div className="stack">
        {children}
        {leaderboard && <Progress leaderboard={leaderboard} />}
        <BotResults game={game} matches={matches} />
      </div>
    </div>
  );
}

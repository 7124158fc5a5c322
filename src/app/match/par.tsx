// The figures beside which a score means something: the bots' on the same deal, and the player's own best.

import type { ReactNode } from "react";
import type { BotLevel } from "../../kernel/bot.ts";
import type { Scoring, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { compareScores, formatScore, scoreOf } from "../../kernel/score.ts";
import { Icon, UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { personalBest } from "../scores/local-leaderboards.ts";
import { useBotResult } from "./use-bot-result.ts";

interface BotParProps {
  readonly match: Match;
  readonly seat: Seat;
  readonly scoring: Scoring;
  readonly level: BotLevel;
}

function BotPar({ match, seat, scoring, level }: BotParProps): ReactNode {
  const t = useText();
  const result = useBotResult(match, level);
  const [own, par] = [must(match.result), result].map((one) => (one ? scoreOf(scoring, one, seat) : undefined));
  const isMet = result && own !== undefined && (par === undefined || compareScores(scoring, own, par) <= 0);
  const unscored = result ? t("par.lost") : t(result === null ? "par.failed" : "par.playing");
  return (
    <div>
      <dt className="soft">{t(`player.bot.${level}`)}</dt>
      <dd className={isMet ? "tone-good" : undefined}>
        {isMet && (
          <span role="img" aria-label={t("par.met")}>
            <Icon path={UI_ICONS.check} />
          </span>
        )}
        {par === undefined ? unscored : formatScore(scoring, par, t)}
      </dd>
    </div>
  );
}

interface ParProps {
  readonly match: Match;
  readonly seat: Seat;
  readonly levels: readonly BotLevel[];
  /** All the saved matches, once they have been read. */
  readonly saved: readonly MatchSummary[] | undefined;
}

export function Par({ match, seat, levels, saved }: ParProps): ReactNode {
  const t = useText();
  const scoring = match.rules.scoring(match.options, match.players.length);
  const best =
    saved &&
    personalBest(
      match.rules,
      scoring,
      saved.filter(({ game }) => game === match.header.game),
    );
  return (
    <section className="end-par" aria-label={t("par.title")}>
      <h3 className="caption">{t("par.title")}</h3>
      <dl>
        {levels.map((level) => (
          <BotPar key={level} match={match} seat={seat} scoring={scoring} level={level} />
        ))}
        <div>
          <dt className="soft">{t("par.best")}</dt>
          <dd>{best === undefined ? t("par.noBest") : formatScore(scoring, best, t)}</dd>
        </div>
      </dl>
    </section>
  );
}

// The end screen's par: the scores that two bots make on the same deal.

import type { ReactNode } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { BotLevel } from "../../kernel/bot.ts";
import type { Scoring, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { peopleAmong } from "../../kernel/player.ts";
import { must } from "../../kernel/result.ts";
import { compareScores, formatScore, scoreOf } from "../../kernel/score.ts";
import { Icon, UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useMatchStep } from "../ladder/use-ladder.ts";
import { useModeScreens } from "./match-mode.ts";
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
      <dd>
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
  readonly game: Manifest;
  readonly match: Match;
  readonly mySeats: readonly Seat[];
}

/** Returns the bots to compare with. In the first third of a ladder they are the weaker two, whom a beginner can match. */
function useParLevels(game: Manifest, match: Match): readonly BotLevel[] {
  const { parLevels } = useModeScreens(game, match);
  const matchStep = useMatchStep(game, match);
  const isEarlyStep = matchStep && matchStep.index < matchStep.ladder.steps.length / 3;
  return parLevels ?? (isEarlyStep ? ["easy", "medium"] : ["medium", "expert"]);
}

/** Shows nothing unless the reader was the match's only person, and bots can play it. */
export function Par({ game, match, mySeats: [seat] }: ParProps): ReactNode {
  const t = useText();
  const levels = useParLevels(game, match);
  const isAlone = seat !== undefined && peopleAmong(match.players).length === 1;
  if (!isAlone || levels.length === 0 || match.rules.browserOnly?.(match.options)) return null;
  const scoring = match.rules.scoring(match.options, match.players.length);
  return (
    <section className="end-par" aria-label={t("par.title")}>
      <h3 className="caption">{t("par.title")}</h3>
      <dl>
        {levels.map((level) => (
          <BotPar key={level} match={match} seat={seat} scoring={scoring} level={level} />
        ))}
      </dl>
    </section>
  );
}

// The players of a Hidden Words match: each one's face, name, rank and score.

import "../art/paper.css";
import "./scores.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Remark } from "../../../../ui/characters/use-remark.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { isYetToStart, runningRound, scoreOf, type Turn } from "../../rules/state.ts";
import { Portrait } from "../art/portrait.tsx";

export function Scores({ client, remark }: MatchProps<Words> & { readonly remark: Remark | undefined }): ReactNode {
  const t = useText();
  const { view, names, players, options, waitingFor } = client;
  const racing = options.mode === "duel" ? runningRound(view) : [];
  // The points of the others' words are unknown until the round ends, and so is who leads.
  const hasSecretWords = racing.some((race) => race?.hidden);
  const scores = names.map((_, seat) => ({ seat, score: scoreOf(view, seat) }));
  const ranking = scores.toSorted((a, b) => b.score - a.score);
  const count = names.length;
  const columns = { "--seats": count, "--across": count > 5 ? Math.ceil(count / 2) : count };
  const progressOf = (turn: Turn): string =>
    isYetToStart(view, turn) ? t("play.yetToPlay") : t("count.words", { count: turn.hidden ?? turn.found.length });
  return (
    <ul
      className={clsx("words-scores", count > 3 && "crowd")}
      style={columns}
      aria-label={t("play.scores")}
      tabIndex={count > 2 ? 0 : undefined}
    >
      {scores.map(({ seat, score }) => {
        const race = racing[seat];
        const level = players[seat]?.bot;
        const rank = 1 + ranking.findIndex((other) => other.score === score);
        const shift = { "--shift": ranking.findIndex((other) => other.seat === seat) - seat };
        const progress = view.gaveUp?.includes(seat) ? t("end.gaveUp") : race && progressOf(race);
        return (
          <li key={seat} className="words-score" data-seat={seat} style={shift}>
            <div
              className={clsx(
                "words-paper",
                waitingFor.length < count && waitingFor.includes(seat) && "current",
                rank === 1 && score > 0 && !hasSecretWords && "leading",
              )}
            >
              {count > 2 && <span className="words-rank">{rank}</span>}
              <Portrait players={players} seat={seat} mood={remark?.seat === seat ? remark.mood : undefined} />
              <b className="words-name">{names[seat]}</b>
              <strong key={score}>
                {score}
                {Boolean(race?.hidden) && <span className="words-unknown">+?</span>}
              </strong>
              <small>
                {level && <span className="words-level">{t(`player.level.${level}`)}</span>}
                {options.mode === "duel" && <span className="words-progress">{progress}</span>}
              </small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

// The bar at the top of a Hidden Words match: each player's score, the round and the clock.

import "./scores.css";
import { clsx } from "clsx";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { useText } from "../../../ui/locale.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../ui/sound/synth.ts";
import type { Words } from "../rules/index.ts";
import { isTimed, roundCount } from "../rules/options.ts";
import { roundsOf, runningRound, runningTurn, scoreOf } from "../rules/state.ts";

const REFRESH_MS = 100;
const HURRY_SECONDS = 5;
const TICK: Sound = [{ wave: "triangle", hz: 880, gain: 0.12, seconds: 0.08 }];

function Clock({ client: { deadline, now, options, acting, result } }: MatchProps<Words>): ReactNode {
  const t = useText();
  const [, setTime] = useState(0);
  useEffect(() => {
    if (!deadline) return undefined;
    const timer = setInterval(() => setTime(now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [deadline, now]);
  const idle = result ? 0 : options.seconds;
  const left = deadline ? Math.min(options.seconds, Math.max(0, (deadline.dueAt - now()) / 1000)) : idle;
  const seconds = Math.ceil(left);
  const hurry = deadline !== undefined && seconds <= HURRY_SECONDS;
  const ticking = hurry && acting !== undefined ? seconds : 0;
  useEffect(() => {
    if (ticking > 0) playSound(TICK);
  }, [ticking]);
  return (
    <div className={clsx("words-clock", hurry && "hurry")} role="timer" aria-label={t("play.secondsLeft")}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r={44} />
        <circle r={44} pathLength={1} strokeDasharray={`${left / options.seconds} 1`} transform="rotate(-90)" />
      </svg>
      <b>{seconds}</b>
    </div>
  );
}

export function Scores({ client }: MatchProps<Words>): ReactNode {
  const t = useText();
  const { view, names, options, waitingFor } = client;
  const turns = roundCount(options);
  const turn = Math.min(turns, roundsOf(view).length + (runningTurn(view) ? 0 : 1));
  const racing = options.mode === "duel" ? runningRound(view) : [];
  return (
    <div
      className={clsx("words-scores", names.length > 2 && "crowd", names.length === 1 && "alone")}
      style={{ "--across": names.length > 4 ? Math.ceil(names.length / 2) : names.length } as CSSProperties}
    >
      {names.map((name, seat) => {
        const race = racing[seat];
        return (
          <p key={seat} className={clsx("card words-score", waitingFor.includes(seat) && "current")}>
            <b className="clipped">{name}</b>
            <strong key={scoreOf(view, seat)}>{scoreOf(view, seat)}</strong>
            {options.mode === "duel" && (
              <small className="soft clipped">
                {view.gaveUp?.includes(seat)
                  ? t("end.gaveUp")
                  : race && t("count.words", { count: race.hidden ?? race.found.length })}
              </small>
            )}
          </p>
        );
      })}
      <div className="card words-time">
        <p className="caption">{t(options.mode === "match" ? "play.turn" : "play.round", { turn, turns })}</p>
        {isTimed(options) ? <Clock client={client} /> : <b>{t("play.untimed")}</b>}
      </div>
    </div>
  );
}

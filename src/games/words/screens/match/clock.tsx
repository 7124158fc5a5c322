// The clock of a Hidden Words turn: a bar that runs down, and the time left.

import "./clock.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { showTick } from "./effects.ts";

const REFRESH_MS = 100;
const HURRY_SECONDS = 10;

function secondsUntil(deadline: NonNullable<MatchClient["deadline"]>, now: number): number {
  return Math.max(0, Math.ceil((deadline.dueAt - now) / 1000));
}

/** It is drawn once a second, because a bar that never stops moving would keep a phone's processor busy. */
export function Clock({ client: { deadline, now, options, acting, result } }: MatchProps<Words>): ReactNode {
  const t = useText();
  const clock = useRef<HTMLDivElement>(null);
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!deadline) return undefined;
    const timer = setInterval(() => redraw(secondsUntil(deadline, now())), REFRESH_MS);
    return () => clearInterval(timer);
  }, [deadline, now]);
  const idle = result ? 0 : options.seconds;
  const seconds = deadline ? Math.min(options.seconds, secondsUntil(deadline, now())) : idle;
  const hurry = deadline !== undefined && seconds <= HURRY_SECONDS;
  const ticking = hurry && acting !== undefined ? seconds : 0;
  useEffect(() => {
    if (ticking > 0) showTick(clock.current, ticking);
  }, [ticking]);
  return (
    <div ref={clock} className={clsx("words-clock", hurry && "hurry")} role="timer" aria-label={t("play.timeLeft")}>
      <div className="words-clock-groove">
        <div style={{ translate: `${100 * (seconds / options.seconds - 1)}%` }} />
      </div>
      <b>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</b>
    </div>
  );
}

// The podium with which an event ends: the third rises first, and the winner last.

import "./podium.css";
import crown from "game-icon:laurel-crown";
import { type ReactNode, useEffect, useRef } from "react";
import type { Standing } from "../../../protocol/event-responses.ts";
import { anchorOf } from "../../../ui/effects/effects-layer.ts";
import { burst } from "../../../ui/effects/particles.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { COMMON_SOUNDS } from "../../../ui/sound/common-sounds.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { Avatar } from "../avatar.tsx";

const STEPS = 3;
const MAX_ON_A_STEP = 3;
const CONFETTI = ["#ffc93c", "#e0468a", "#2486d6", "#15946c", "#ffffff"];
/** When the winner's step has risen: see `podium-rise` in the styles. */
const WINNER_MS = 1500;

/** Players who tie share a step, so there may be fewer than three steps. */
export function Podium({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const t = useText();
  const podium = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      playSound(COMMON_SOUNDS.win);
      const winner = anchorOf(podium.current?.querySelector(".avatar"));
      burst(winner, { colours: CONFETTI, shape: "star", count: 40, size: 0.3, reach: 4, fall: 2, duration: 1600 });
    }, WINNER_MS);
    return () => clearTimeout(timer);
  }, []);
  const ranks = [...new Set(standings.flatMap(({ rank, points }) => (rank <= STEPS && points > 0 ? rank : [])))];
  return (
    <ol ref={podium} className="podium" aria-label={t("events.podium")}>
      {ranks.map((rank, index) => {
        const players = standings.filter((standing) => standing.rank === rank);
        return (
          <li key={rank} data-step={index + 1}>
            {rank === 1 && <Icon path={crown} />}
            {players.slice(0, MAX_ON_A_STEP).map(({ number, name }) => (
              <p key={number} className={players.length > 1 ? "shared" : undefined}>
                <Avatar number={number} />
                <b className="wraps">{name}</b>
              </p>
            ))}
            {players.length > MAX_ON_A_STEP && <span>+{players.length - MAX_ON_A_STEP}</span>}
            <div className="podium-step">
              <b>{rank}</b>
              {t("events.points", { count: players[0]?.points ?? 0 })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

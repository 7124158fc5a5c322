// The big screen's ranking, whose rows slide to their new places. It shows only the top, so that nobody is seen to be last.

import "./ranking.css";
import { clsx } from "clsx";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Standing } from "../../../protocol/event-responses.ts";
import { animate } from "../../../ui/effects/animate.ts";
import { useText } from "../../../ui/locale.ts";
import { useTemporaryValue } from "../../../ui/use-temporary-value.ts";
import { Avatar } from "../avatar.tsx";
import { TeamEmblem } from "../teams.tsx";

const ROWS = { min: 3, max: 7 } as const;
const ARROW_MS = 5000;

export interface RankingLine extends Omit<Standing, "points"> {
  readonly score: string;
  /** The player has scored nothing, so their rank means nothing yet. */
  readonly isBlank: boolean;
  /** What the last round has added. */
  readonly gain?: number;
}

function Row({ line, index }: { readonly line: RankingLine; readonly index: number }): ReactNode {
  const { number, rank, name, team, score, isBlank, gain } = line;
  const row = useRef<HTMLLIElement>(null);
  const lastIndex = useRef<number>(ROWS.max);
  const [climb, setClimb] = useTemporaryValue<number>(ARROW_MS);
  const [isNew, setNew] = useState(true);
  useLayoutEffect(() => {
    const rows = lastIndex.current - index;
    lastIndex.current = index;
    if (rows === 0) return;
    animate(row.current, [{ translate: `0 ${rows * 112}%`, opacity: isNew ? 0 : 1 }, { translate: "0 0" }], {
      duration: 500,
      easing: "ease-in-out",
    });
    if (isNew) setNew(false);
    else setClimb(rows);
  }, [index, isNew, setClimb]);
  return (
    <li ref={row} className={clsx(rank === 1 && !isBlank && "leader")}>
      <span className="ranking-rank">{isBlank ? "" : rank}</span>
      <Avatar number={number} />
      <b className="wraps" style={{ "--letters": name.length }}>
        {name}
      </b>
      <TeamEmblem team={team} />
      {gain ? <small className="up">+{gain}</small> : null}
      {climb && !gain && !isBlank ? (
        <small className={clsx("arrow", climb > 0 ? "up" : "down")} aria-hidden="true">
          {Math.abs(climb)}
        </small>
      ) : null}
      <b className="ranking-score">{score}</b>
    </li>
  );
}

export function Ranking({
  lines,
  hasTeams,
}: {
  readonly lines: readonly RankingLine[];
  readonly hasTeams: boolean;
}): ReactNode {
  const t = useText();
  // The teams' own ranking takes the room of one row.
  const count = Math.min(ROWS.max - Number(hasTeams), Math.max(ROWS.min, Math.ceil(lines.length / 2)));
  return (
    <ol className="ranking" aria-label={t("events.ranking")}>
      {lines.slice(0, count).map((line, index) => (
        <Row key={line.number} line={line} index={index} />
      ))}
    </ol>
  );
}

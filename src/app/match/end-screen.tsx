import "./end-screen.css";
import brokenShield from "game-icon:broken-shield";
import finishFlag from "game-icon:checkered-flag";
import trophy from "game-icon:trophy-cup";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import type { Outcome, Stats } from "../../kernel/game.ts";
import type { Translate } from "../../kernel/story.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { playSound, SOUNDS } from "../../ui/sound.ts";
import type { Table } from "../../ui/table.ts";
import { useWording } from "../../ui/wording.ts";
import { ADDRESS } from "../addresses.ts";
import { usePart } from "../use-part.ts";
import { Confetti } from "./confetti.tsx";

type Mood = "won" | "lost" | "even";

const EMBLEMS: Readonly<Record<Mood, string>> = { won: trophy, lost: brokenShield, even: finishFlag };

function moodOf({ winners, draw }: Outcome, table: Table): Mood {
  if (winners.length > 0)
    return table.mySeats.length === 0 || winners.some((seat) => table.mySeats.includes(seat)) ? "won" : "lost";
  return draw || table.players.length === 1 ? "even" : "lost";
}

function headline({ winners, draw }: Outcome, table: Table, cooperative: boolean, t: Translate): string {
  if (draw) return t("end.draw");
  if (cooperative) return winners.length > 0 ? t("end.teamWins") : t("end.teamLoses");
  if (winners.length === 0) return t("end.over");
  if (winners.length === 1 && winners[0] === table.you) return t("end.youWin");
  return t("end.wins", { count: winners.length, name: winners.map((seat) => table.names[seat]).join(", ") });
}

function StatsTable({
  table,
  outcome,
  stats,
  ranked,
}: {
  readonly table: Table;
  readonly outcome: Outcome;
  readonly stats: Stats;
  readonly ranked: boolean;
}): ReactNode {
  const { t, language } = useWording();
  const figure = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
  const seats = [...table.names.keys()];
  return (
    <table className="end-stats">
      <thead>
        <tr>
          <th className="caption" scope="col">
            {t("end.figures")}
          </th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {table.names[seat]}
              {ranked &&
                (outcome.winners.includes(seat) ? (
                  <small className="tone-good">{t("end.winner")}</small>
                ) : (
                  <small className="soft">{t("end.loser")}</small>
                ))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(stats).map(([name, figures]) => (
          <tr key={name}>
            <th scope="row">{t(`stats.${name}`)}</th>
            {seats.map((seat) => (
              <td key={seat}>{figure.format(figures[seat] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface EndScreenProps {
  readonly game: Manifest;
  readonly table: Table;
  readonly result: NonNullable<Table["result"]>;
  readonly cooperative?: boolean;
  /** It has just ended, so it is celebrated. */
  readonly fresh: boolean;
  readonly playAgain: (changes: object) => void;
}

export function EndScreen({
  game,
  table,
  result: { outcome, stats },
  cooperative = false,
  fresh,
  playAgain,
}: EndScreenProps): ReactNode {
  const { t } = useWording();
  const screens = usePart(game.screens);
  const title = useRef<HTMLHeadingElement>(null);
  const mood = moodOf(outcome, table);
  useEffect(() => {
    // The title, not a button: a key still held from the game must not start a rematch.
    title.current?.focus();
    if (fresh) playSound(mood === "won" ? SOUNDS.win : SOUNDS.lose);
  }, [fresh, mood]);
  return (
    <div className="end">
      {fresh && mood === "won" && <Confetti />}
      <section className={`card end-banner ${mood}`}>
        <span className="end-emblem">
          <Icon path={EMBLEMS[mood]} />
        </span>
        <div className="end-verdict">
          <h2 ref={title} tabIndex={-1}>
            {headline(outcome, table, cooperative, t)}
          </h2>
          {outcome.reason && <p className="soft">{t(`reason.${outcome.reason}`)}</p>}
        </div>
        <div className="row">
          <Button primary onClick={() => playAgain({})}>
            {table.players.length > 1 && !cooperative ? t("end.rematch") : t("end.again")}
          </Button>
          <Link href={ADDRESS.setup(game.id)} className="button">
            {t("end.newSetup")}
          </Link>
          <Link href={ADDRESS.home} className="button">
            {t("nav.home")}
          </Link>
        </div>
      </section>
      <div className="end-own">
        <screens.End table={table} playAgain={playAgain} />
      </div>
      <section className="card end-figures">
        <StatsTable
          table={table}
          outcome={outcome}
          stats={stats}
          ranked={!cooperative && outcome.winners.length > 0 && table.players.length > 1}
        />
      </section>
    </div>
  );
}

// The review of a finished Naval Battle match: steps through a player's shots, with each one's heat map and grade.

import type { Remote } from "comlink";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { makeCellName } from "../../../../kernel/grid.ts";
import { must } from "../../../../kernel/result.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { uncheckedKey } from "../../../../kernel/translate.ts";
import { Button } from "../../../../ui/button.tsx";
import { Chart } from "../../../../ui/chart.tsx";
import { HistoryText } from "../../../../ui/history.tsx";
import { useLocale } from "../../../../ui/locale.ts";
import { ReviewCard, ReviewFrame, ReviewNotice } from "../../../../ui/review.tsx";
import type { ReviewProps } from "../../../../ui/screens.ts";
import { useWorker } from "../../../../ui/use-worker.ts";
import { footprint } from "../../rules/aim.ts";
import { type Attack, opponentOf } from "../../rules/battle.ts";
import type { Naval } from "../../rules/index.ts";
import { fleetCells } from "../../rules/options.ts";
import type { View } from "../../rules/view.ts";
import { Frames } from "../sea/frames.tsx";
import { SeaGrid } from "../sea/sea-grid.tsx";
import { fleetName } from "../sidebar/fleet-status.tsx";
import { GOOD_ENOUGH, type Grade, grade, POOR, shareOf, summarise } from "./grades.ts";
import { spawnChancesWorker } from "./spawn-worker.ts";
import type { Coach } from "./worker.ts";

const BOMB_CELLS = 5;
const percent = (share: number): number => Math.round(100 * share);

function afloat({ options, sides }: View, seat: number): number {
  return fleetCells(options) - must(sides[seat]).marks.filter((mark) => mark === "hit" || mark === "sunk").length;
}

function remarkOn(attack: Attack, graded: Grade, size: number, t: Translate): string {
  const share = shareOf(graded);
  if (!graded.best || share === undefined) {
    return t(
      `review.ungraded.${attack.weapon === "sonar" ? "sonar" : attack.aimed === attack.landed ? "search" : "tornado"}`,
    );
  }
  const [own, best] = [graded.expected, graded.best.expected].map((value) =>
    attack.weapon === "bomb" ? Math.round(value * 10) / 10 : percent(value),
  );
  const rating = share > 0.995 ? "best" : share >= GOOD_ENOUGH ? "good" : share >= POOR ? "fair" : "poor";
  if (rating === "best" && attack.weapon === "missile") return t("review.bestShot", { own });
  return `${t(`review.rating.${rating}`)} ${t(uncheckedKey(`review.${attack.weapon}`), { own, best, cell: makeCellName(size, graded.best.cell) })}`;
}

export function Review({ client, seat, viewAt }: ReviewProps<Naval>): ReactNode {
  const { t, language } = useLocale();
  const { log, names } = client;
  const { options } = client.view;
  const opponent = opponentOf(seat);
  const [at, go] = useState(0);
  const shots = useMemo(
    () =>
      log.flatMap(({ index, events }) => {
        const attacks = events.filter((event) => event.type === "attack").filter((attack) => attack.seat === seat);
        const salvo = attacks.map(({ aimed }) => aimed);
        return attacks.map((attack) => ({ attack, salvo, before: viewAt(index) }));
      }),
    [log, seat, viewAt],
  );
  const chances = useWorker(
    spawnChancesWorker,
    useCallback(
      (coach: Remote<Coach>) =>
        coach(
          options,
          shots.map(({ before }) => must(before.sides[opponent])),
        ),
      [options, shots, opponent],
    ),
  );
  const grades = useMemo(
    () =>
      chances &&
      shots.map(({ attack, salvo, before }, index) =>
        grade(options, must(before.sides[opponent]), must(chances[index]), attack, salvo),
      ),
    [chances, options, shots, opponent],
  );
  const shot = shots[at];
  if (!shot) return <ReviewNotice text={t("review.noShot")} />;
  if (!grades) return <ReviewNotice />;

  const { skill, luck } = summarise(grades);
  const poor = grades.flatMap((graded, index) => ((shareOf(graded) ?? 1) < POOR ? [index] : []));
  const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero", maximumFractionDigits: 1 });
  const along = {
    ends: [t("review.first"), t("review.last")] as const,
    cursor: at,
    onPick: (step: number) => go(Math.min(step, shots.length - 1)),
  };
  const perCell = (index: number, expected: number | undefined): number | undefined =>
    expected && percent(expected / (shots[index]?.attack.weapon === "bomb" ? BOMB_CELLS : 1));
  const nextPoor = poor.find((index) => index > at) ?? poor[0];
  const fleets = options.mode === "practice" ? [opponent] : [opponent, seat];
  return (
    <ReviewFrame
      stats={[
        {
          label: t("review.skill"),
          value: t("review.percent", { percent: percent(skill) }),
          about: t("review.skillAbout"),
        },
        {
          label: t("review.luck"),
          value: signed.format(luck),
          about: t("review.luckAbout"),
          tone: luck >= 0 ? "good" : "bad",
        },
        { label: t("review.poor"), value: String(poor.length), about: t("review.poorAbout") },
      ]}
      board={
        <div className="fit">
          <SeaGrid
            label={fleetName(client, opponent, t)}
            grid={options}
            content={must(shot.before.sides[opponent])}
            misty
            chances={chances?.[at]}
          >
            <Frames
              size={options.size}
              cells={footprint(options.size, shot.attack.weapon, shot.attack.landed)}
              className="chosen"
            />
          </SeaGrid>
        </div>
      }
      steps={{ count: shots.length, at, go, label: t("review.shot", { shot: at + 1, shots: shots.length }) }}
      remark={
        <>
          <p>
            <HistoryText line={must(client.narrate(shot.attack)[0])} names={names} />
          </p>
          <p>{remarkOn(shot.attack, must(grades[at]), options.size, t)}</p>
          <div className="row">
            <small className="soft">{t("review.key")}</small>
            {nextPoor !== undefined && <Button onClick={() => go(nextPoor)}>{t("review.nextPoor")}</Button>}
          </div>
        </>
      }
    >
      <ReviewCard title={t("review.fleets")}>
        <Chart
          {...along}
          label={t("review.fleets")}
          series={fleets.map((owner) => ({
            name: fleetName(client, owner, t),
            values: [...shots.map(({ before }) => before), client.view].map((view) => afloat(view, owner)),
          }))}
        />
      </ReviewCard>
      <ReviewCard title={t("review.chances")}>
        <Chart
          {...along}
          label={t("review.chances")}
          max={100}
          flags={poor}
          series={[
            {
              name: t("review.taken"),
              values: grades.map((graded, index) => perCell(index, graded.best && graded.expected)),
            },
            {
              name: t("review.available"),
              values: grades.map(({ best }, index) => perCell(index, best?.expected)),
            },
          ]}
        />
      </ReviewCard>
    </ReviewFrame>
  );
}

import "./board.css";
import { type ReactNode, useState } from "react";
import { type Cell, makeCellName } from "../../../kernel/grid.ts";
import type { StoryLine, Translate } from "../../../kernel/story.ts";
import { History, HistoryButton, StoryText } from "../../../ui/history.tsx";
import { Prompt } from "../../../ui/prompt.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import type { Table } from "../../../ui/table.ts";
import { useFreshEvents } from "../../../ui/use-fresh-events.ts";
import { useText } from "../../../ui/wording.ts";
import { endangered } from "../rules/flooding.ts";
import { pawnOf, SIDE, tileAt } from "../rules/island.ts";
import type { Keys } from "../rules/keys/index.ts";
import { Chart, endingFrames } from "./chart.tsx";
import { Flourishes } from "./flourish.tsx";
import { Controls } from "./keys/controls.tsx";
import { Hand } from "./keys/hand.tsx";
import { useTurn } from "./keys/use-turn.ts";
import { ActionsLeft, Artefacts, Team } from "./panels.tsx";
import { Beacon, usePointing } from "./pointing.tsx";
import { useTide } from "./use-tide.ts";

function instruction({ view, acting, names, you, result }: Table<Keys>, advice: string, t: Translate): string {
  const name = names[view.active];
  if (result) return view.ending ? t(`reason.${view.ending.reason}`) : t("prompt.over");
  if (acting === undefined) return t("prompt.waiting", { name });
  return acting === you ? t("prompt.yours", { advice }) : t("prompt.named", { name, advice });
}

export function Board({ table }: TableProps<Keys>): ReactNode {
  const t = useText();
  const { view, options, names, acting, result } = table;
  const { island, events, rising } = useTide(table);
  const turn = useTurn(table);
  const pointing = usePointing(table);
  const pick = acting === undefined ? undefined : turn.pick;
  const [pointed, setPointed] = useState<Cell>();
  const [lit, setLit] = useState<StoryLine>();
  useFreshEvents(table, () => setLit(undefined));

  const story = events.flatMap((event) => table.tell(event));
  const active = result ? undefined : view.active;
  const danger = endangered(island);
  const frames = {
    danger,
    [turn.tool]: turn.targets,
    pointed: turn.targets.filter((cell) => cell === pointed),
    ...(!rising && endingFrames(view.ending)),
    ...(lit && { lit: lit.spots?.map(({ cell }) => cell) }),
  };

  return (
    <div className="island">
      <div className="card island-backdrop" />
      <Team names={names} active={active} renderHand={(seat) => <Hand position={view} seat={seat} />} />
      <Prompt
        text={
          rising && acting === undefined
            ? t("prompt.tide")
            : instruction(table, t(`prompt.${pointing?.on ? "point" : turn.advice}`), t)
        }
        refusal={turn.refusal}
      >
        {!result && <ActionsLeft count={view.actionsLeft} />}
      </Prompt>
      <div className="fit island-main">
        <Chart
          main
          island={island}
          names={names}
          active={active}
          frames={frames}
          anchor={acting === undefined ? undefined : pawnOf(view.island, acting)}
          onPick={pointing?.on ? pointing.at : pick}
          onPoint={setPointed}
        >
          <Flourishes events={events} />
          {table.pointed && <Beacon {...table.pointed} />}
        </Chart>
        <p className="unseen" aria-live="polite">
          {table.pointed &&
            t("board.pointed", { name: names[table.pointed.seat], cell: makeCellName(SIDE, table.pointed.cell) })}
        </p>
      </div>
      {table.mySeats.length > 0 && <Controls table={table} turn={turn} pointing={pointing} />}
      <div className="island-side">
        <section className="card island-goal">
          <h2 className="caption">{t("board.artefacts")}</h2>
          <Artefacts island={island} />
          <p className="row">
            <span className="pill">{t("board.cost", { count: options.keys })}</span>
            <span className="pill">{t("board.floods", { count: options.floods })}</span>
          </p>
          {danger.map((cell) => (
            <b key={cell} className="tone-bad">
              {t("board.danger", { place: t(`place.${tileAt(island, cell).place}`) })}
            </b>
          ))}
        </section>
        <section className="card island-log">
          <h2 className="caption">{t("ui.history")}</h2>
          <History lines={story} names={names} onPoint={setLit} />
        </section>
        <HistoryButton lines={story} names={names} onPoint={setLit} />
        <div className="island-latest">
          {story
            .slice(-3)
            .reverse()
            .map((line) => (
              <p key={story.indexOf(line)} className="clipped">
                <StoryText line={line} names={names} />
              </p>
            ))}
        </div>
      </div>
    </div>
  );
}

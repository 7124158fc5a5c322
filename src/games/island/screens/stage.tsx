import "./board.css";
import "./tools.css";
import back from "game-icon:anticlockwise-rotation";
import { type ComponentProps, type ReactNode, useState } from "react";
import { type Cell, makeCellName } from "../../../kernel/grid.ts";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import { Prompt } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { criticalTiles } from "../rules/flooding.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { pawnOf, SIDE } from "../rules/island.ts";
import { Chart, endingFrames } from "./chart.tsx";
import { useCoach } from "./coach/use-coach.tsx";
import { Flourishes } from "./flourish.tsx";
import type { Guide } from "./guide.ts";
import { ActionsLeft, Team } from "./panels.tsx";
import { Beacon, usePointing } from "./pointing.tsx";
import { Side, type Supplies } from "./side.tsx";
import { chronicle } from "./turns.ts";
import type { Tide } from "./use-tide.ts";

interface StageProps extends MatchProps<SunkenIsland>, Pick<ComponentProps<typeof Team>, "renderSeat"> {
  readonly tide: Tide;
  readonly guide: Guide;
  readonly supplies: Supplies;
  /** The first row of buttons, and the start of the second. */
  readonly actions: ReactNode;
  readonly extras?: ReactNode;
  /** The last button, which lets the match go on. */
  readonly onward: { readonly label: string; readonly urged: boolean; readonly press: (() => void) | undefined };
  /** Drawn on the island. */
  readonly children?: ReactNode;
}

/** The board of either rule set: the team, the island, the news and the buttons. */
export function Stage({ client, tide, guide, supplies, actions, extras, onward, ...parts }: StageProps): ReactNode {
  const t = useText();
  const { view, names, result } = client;
  const { island, events, rising } = tide;
  const { seat } = guide;
  const pointing = usePointing({ point: client.point, acting: seat });
  const coach = useCoach(client, guide);
  const [pointed, setPointed] = useState<Cell>();
  const [lit, setLit] = useState<HistoryLine>();
  useNewEvents(client, () => setLit(undefined));

  const active = result ? undefined : view.active;
  const frames = {
    danger: criticalTiles(island),
    [guide.target]: guide.targets,
    pointed: guide.targets.filter((cell) => cell === pointed),
    lit: guide.lit,
    ...(!rising && endingFrames(view.ending)),
    ...(lit && { lit: lit.spots?.map(({ cell }) => cell) }),
  };
  const prompt = (): string => {
    if (result && rising) return t("prompt.tide");
    if (result) return view.ending ? t(`reason.${view.ending.reason}`) : t("prompt.over");
    return pointing?.on && seat !== undefined ? t("prompt.point") : coach.prompt;
  };

  return (
    <div className="island">
      <div className="card island-backdrop" />
      <Team client={client} active={active} renderSeat={parts.renderSeat} />
      <Prompt text={prompt()} refusal={guide.refusal}>
        {!result && <ActionsLeft count={view.actionsLeft} />}
      </Prompt>
      <div className="fit island-main">
        <Chart
          main
          island={island}
          names={names}
          active={active}
          frames={frames}
          notes={coach.notes}
          anchor={seat === undefined ? undefined : pawnOf(view.island, seat)}
          onPick={pointing?.on ? pointing.at : seat === undefined ? undefined : guide.pick}
          onPoint={setPointed}
        >
          {parts.children}
          {coach.marks}
          <Flourishes key={client.jumps} events={events} />
          {client.pointed && <Beacon {...client.pointed} />}
        </Chart>
        <p className="visually-hidden" aria-live="polite">
          {client.pointed &&
            textAbout(client, client.pointed.seat, "board.pointed", t, {
              cell: makeCellName(SIDE, client.pointed.cell),
            })}
        </p>
      </div>
      {client.mySeats.length > 0 && (
        <fieldset className="island-tools" aria-label={t("board.actions")}>
          <div>{actions}</div>
          <div>
            {extras}
            {coach.buttons}
            {pointing && (
              <Button hotkey="P" pressed={pointing.on} onClick={pointing.toggle}>
                {t("action.point")}
              </Button>
            )}
            <Button
              hotkey="U"
              className="compact"
              icon={back}
              label={t("action.undo")}
              disabled={!client.canUndo || seat === undefined}
              onClick={client.undo}
            />
            <Button hotkey="E" primary={onward.urged} disabled={!onward.press} onClick={onward.press}>
              {onward.label}
            </Button>
          </div>
        </fieldset>
      )}
      <Side island={island} names={names} history={chronicle(client, t, tide.pending)} onPoint={setLit} {...supplies} />
    </div>
  );
}

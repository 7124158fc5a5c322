// The layout of Sunken Island's match screen, shared by both rule sets: team, prompt, map, buttons and sidebar.

import "./board-layout.css";
import "./lesson-layout.css";
import "./tools.css";
import back from "game-icon:anticlockwise-rotation";
import hourglass from "game-icon:hourglass";
import finger from "game-icon:pointing";
import { type ComponentProps, type ReactNode, useState } from "react";
import { type Cell, makeCellName } from "../../../kernel/grid.ts";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import { Prompt } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { usePointedLine } from "../../../ui/use-pointed-line.ts";
import { criticalTiles } from "../rules/flooding.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { pawnOf, SIDE } from "../rules/island.ts";
import { Portrait } from "./art/portrait.tsx";
import { useCoach } from "./coach/use-coach.tsx";
import { EventEffects } from "./effects/event-effects.tsx";
import type { Guide } from "./guide.ts";
import { endingFrames, IslandMap } from "./map/island-map.tsx";
import { TurnStatus } from "./panels.tsx";
import { PointerBadge, usePointing } from "./pointing.tsx";
import { Sidebar, type SidebarInfo } from "./sidebar.tsx";
import { Team } from "./team.tsx";
import { historyByTurn } from "./turns.ts";
import type { DrawAnimation } from "./use-draw-animation.ts";
import { useSpeech } from "./use-speech.ts";

interface BoardLayoutProps extends MatchProps<SunkenIsland>, Pick<ComponentProps<typeof Team>, "renderHand"> {
  readonly animation: DrawAnimation;
  readonly guide: Guide;
  readonly sidebarInfo: SidebarInfo;
  /** `actions` is the first row of buttons, and `extras` the start of the second. */
  readonly actions: ReactNode;
  readonly extras?: ReactNode;
  /** The last button, which ends the turn or draws the next card. */
  readonly nextButton: {
    readonly label: string;
    readonly highlighted: boolean;
    readonly press: (() => void) | undefined;
  };
  /** Drawn on the island. */
  readonly children?: ReactNode;
}

export function BoardLayout({
  client,
  animation,
  guide,
  sidebarInfo,
  actions,
  extras,
  nextButton,
  ...parts
}: BoardLayoutProps): ReactNode {
  const t = useText();
  const { view, names, result } = client;
  const { island, animating } = animation;
  const { seat } = guide;
  const pointing = usePointing({ point: client.point, acting: seat });
  const coach = useCoach(client, guide);
  const speech = useSpeech(client, animation);
  const roles = "roles" in view ? view.roles : undefined;
  const [pointed, setPointed] = useState<Cell>();
  const [pointedLine, setPointedLine] = usePointedLine(client);

  const active = result ? undefined : view.active;
  const frames = {
    [guide.target]: guide.targets,
    pointed: guide.targets.filter((cell) => cell === pointed),
    highlighted: guide.highlighted,
    danger: criticalTiles(island),
    ...(!animating && endingFrames(view.ending)),
    ...(pointedLine && { highlighted: pointedLine.spots?.map(({ cell }) => cell) }),
  };
  const prompt = (): string => {
    if (result && animating) return t("prompt.flooding");
    if (result) return view.ending ? t(`reason.${view.ending.reason}`) : t("prompt.over");
    return pointing?.on && seat !== undefined ? t("prompt.point") : coach.prompt;
  };

  return (
    <div className="island">
      <Team
        client={client}
        island={island}
        active={active}
        roles={roles}
        speech={speech}
        renderHand={parts.renderHand}
      />
      <Prompt text={prompt()} refusal={guide.refusal}>
        {!result && <TurnStatus turn={view.turn} actionsLeft={view.actionsLeft} />}
      </Prompt>
      <div className="fit island-main">
        <IslandMap
          main
          island={island}
          names={names}
          active={active}
          frames={frames}
          notes={coach.notes}
          anchor={seat === undefined ? undefined : pawnOf(view.island, seat)}
          onPick={pointing?.on ? pointing.at : seat === undefined ? undefined : guide.pick}
          onPoint={setPointed}
          effects={<EventEffects key={client.jumps} client={client} animation={animation} usesKeys={!roles} />}
        >
          {parts.children}
          {coach.marks}
          {client.pointed && <PointerBadge {...client.pointed} />}
        </IslandMap>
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
              <Button
                hotkey="P"
                className="compact"
                icon={finger}
                label={t("action.point")}
                pressed={pointing.on}
                onClick={pointing.toggle}
              />
            )}
            <Button
              hotkey="U"
              className="compact"
              icon={back}
              label={t("action.undo")}
              disabled={!client.canUndo || seat === undefined}
              onClick={client.undo}
            />
            <Button
              hotkey="E"
              className="island-next-button"
              icon={hourglass}
              primary={nextButton.highlighted}
              disabled={!nextButton.press}
              onClick={nextButton.press}
            >
              {nextButton.label}
            </Button>
          </div>
        </fieldset>
      )}
      <Sidebar
        island={island}
        names={names}
        history={historyByTurn(client, t, animation.pending)}
        speech={
          speech && {
            text: speech.text,
            portrait: (
              <Portrait players={client.players} seat={speech.seat} role={roles?.[speech.seat]} mood={speech.mood} />
            ),
          }
        }
        onPoint={setPointedLine}
        {...sidebarInfo}
      />
    </div>
  );
}

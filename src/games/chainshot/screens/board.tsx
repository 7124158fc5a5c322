// Chain Shot's match screen: the board, the score, the undo, redo and hint buttons, and the history.

import "./board.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { allCells, type Cell, columnOf, makeCellName, rowOf } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { uncheckedKey } from "../../../kernel/translate.ts";
import { Board as Grid, type PickedBy } from "../../../ui/board.tsx";
import { History } from "../../../ui/history.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupAt, groupsOf, pointsFor, type Spot, tileAt } from "../rules/position.ts";
import type { ChainShotState } from "../rules/state.ts";
import { GemCase } from "./art/gem-case.tsx";
import { showEvents } from "./effects.ts";
import { PointsLabel, Ring } from "./overlays.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SOUNDS } from "./sounds.ts";
import { Tools } from "./tools.tsx";
import { useImprovingHint } from "./use-improving-hint.ts";

const spotAt = ({ width, height }: ChainShotState, cell: Cell): Spot => ({
  row: height - 1 - rowOf(width, cell),
  column: columnOf(width, cell),
});

function nameCells(state: ChainShotState, t: Translate): string[] {
  const { position, width, height } = state;
  const sizes = new Map(
    groupsOf(position).flatMap((group) => group.map((spot) => [tileAt(position, spot), group.length])),
  );
  return allCells(width, height).map((cell) => {
    const tile = tileAt(position, spotAt(state, cell));
    const size = sizes.get(tile);
    const content = tile
      ? [t(uncheckedKey(`colour.${tile.colour}`)), size ? t("cell.group", { size }) : t("cell.alone")]
      : [t("cell.empty")];
    return [makeCellName(width, cell), ...content].join(", ");
  });
}

export function Board({ client }: MatchProps<ChainShot>): ReactNode {
  const { t, formatNumber } = useLocale();
  const root = useRef<HTMLDivElement>(null);
  const { view: state, acting } = client;
  const { position, width, height } = state;
  const [refusal, refuse] = useRefusal();
  /** The cell under the pointer. A tap selects it only for the position in `tappedOn`. */
  const [pointed, point] = useState<{ cell: Cell; tappedOn?: ChainShotState["position"] }>();
  const hint = useImprovingHint(state);
  const hintedGroup = hint.advice && groupAt(state.position, hint.advice.move);
  const names = useMemo(() => nameCells(state, t), [state, t]);
  useNewEvents(client, (events) => showEvents(root.current, { client, t, formatNumber }, events));

  const armed = pointed?.tappedOn === position;
  const under =
    pointed && (armed || !pointed.tappedOn) && acting !== undefined
      ? groupAt(position, spotAt(state, pointed.cell))
      : [];
  const group = under.length > 1 ? under : [];
  const play = (spot: Spot): void => void (acting !== undefined && client.send(acting, spot).then(refuse));
  const pick = (cell: Cell, by: PickedBy): void => {
    const spot = spotAt(state, cell);
    const chosen = armed && group.some(({ row, column }) => row === spot.row && column === spot.column);
    if (by === "touch") point({ cell, tappedOn: position });
    if (!tileAt(position, spot)) return;
    if (by !== "touch" || chosen || groupAt(position, spot).length < 2) play(spot);
    else {
      refuse(undefined);
      playSound(SOUNDS.chime);
    }
  };

  const advice = (): string => {
    if (state.over) return t(position.length === 0 ? "reason.cleared" : "reason.stuck");
    if (acting === undefined) return t("prompt.watch");
    const params = { tiles: group.length, count: pointsFor(group.length) };
    if (group.length > 0 && (armed || !hint.shown)) return t(armed ? "prompt.again" : "prompt.group", params);
    if (!hint.shown) return t("prompt.choose");
    return hint.advice ? t("prompt.hint", { score: hint.advice.score }) : t("prompt.thinking");
  };
  const [hinted] = hintedGroup ?? [];
  const shape = { "--shape": width / height };
  return (
    <div ref={root} className="chainshot-layout" style={shape}>
      <Prompt text={advice()} refusal={refusal} />
      <GemCase state={state} highlighted={group} jumps={client.jumps}>
        <Grid
          main
          side={width}
          height={height}
          anchor={hinted && (height - 1 - hinted.row) * width + hinted.column}
          label={t("board")}
          nameCell={(cell) => names[cell] ?? ""}
          onPick={acting === undefined ? undefined : pick}
          onPoint={(cell) => point(cell === undefined ? undefined : { cell })}
        >
          {hintedGroup && <Ring state={state} group={hintedGroup} />}
          {group.length > 0 && <PointsLabel state={state} group={group} />}
        </Grid>
      </GemCase>
      <Scoreboard state={state} />
      <Tools client={client} hintShown={hint.shown} onHint={hint.setShown} onPlay={play} />
      <section className="card chainshot-history">
        <h3 className="caption">{t("ui.history")}</h3>
        <History lines={historyOf(client)} names={client.names} />
      </section>
    </div>
  );
}

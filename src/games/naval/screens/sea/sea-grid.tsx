// Draws one player's Naval Battle grid in its brass frame, with the ships, items, shots and sonar counts that the viewer
// knows of.

import "./sea-grid.css";
import { clsx } from "clsx";
import { type ComponentProps, memo, type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { allCells, type Cell, makeCellName } from "../../../../kernel/grid.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { Board } from "../../../../ui/board.tsx";
import { useText } from "../../../../ui/locale.ts";
import { type GridOptions, ISLAND_SIDE, isIsland, islandStart } from "../../rules/options.ts";
import { cellsOf } from "../../rules/pieces.ts";
import type { SideView } from "../../rules/view.ts";
import { lookOf } from "../art/ship-picture.tsx";
import { Sprite } from "../art/sprite.tsx";
import { HeatMap, percentOf } from "./heat-map.tsx";
import { boxOver, EchoArea, EchoCount, ItemPiece, MarkPiece, ShipPiece } from "./pieces.tsx";
import { Water } from "./water.tsx";

type SeaContent = Pick<SideView, "ships" | "items" | "marks" | "echoes">;

function nameCell(grid: GridOptions, { ships, items, marks, echoes }: SeaContent, cell: Cell, t: Translate): string {
  const piece =
    ships.find((ship) => cellsOf(grid.size, ship).includes(cell)) ?? items.find((item) => item.cell === cell);
  const mark = marks[cell] ?? "unknown";
  const echo = echoes.find((candidate) => candidate.cell === cell);
  const ground = isIsland(grid, cell) ? t("cell.island") : !piece && mark === "unknown" && t("cell.unknown");
  return [
    makeCellName(grid.size, cell),
    ground,
    piece && t(`piece.${piece.kind}`),
    mark !== "unknown" && t(`cell.${mark}`),
    echo && t("cell.echo", { count: echo.count }),
  ]
    .filter(Boolean)
    .join(", ");
}

interface SurfaceProps extends GridOptions {
  readonly marks: SeaContent["marks"];
  readonly misty: boolean | undefined;
}

/** The water and the island. */
const Surface = memo(function Surface({ size, island, marks, misty }: SurfaceProps): ReactNode {
  const untried = allCells(size).filter((cell) => marks[cell] === "unknown" && !isIsland({ size, island }, cell));
  return (
    <>
      <Water size={size} untried={untried} misty={misty} />
      {island && (
        <div className="naval-island" style={boxOver(size, islandStart(size) * (size + 1), ISLAND_SIDE)}>
          <Sprite name="island" />
        </div>
      )}
    </>
  );
});

interface PiecesProps {
  readonly size: number;
  readonly content: SeaContent;
  readonly hasHeatMap: boolean;
}

const Pieces = memo(function Pieces({ size, content, hasHeatMap }: PiecesProps): ReactNode {
  const { ships, items, marks, echoes } = content;
  return (
    <>
      {echoes.map(({ cell }) => (
        <EchoArea key={cell} size={size} cell={cell} />
      ))}
      {ships.map((ship) => (
        <ShipPiece key={ship.cell} size={size} {...ship} look={lookOf(size, content, ship)} />
      ))}
      {marks.map((mark, cell) => mark !== "unknown" && <MarkPiece key={cell} size={size} cell={cell} mark={mark} />)}
      {items.map((item) => (
        <ItemPiece key={item.cell} size={size} {...item} spent={marks[item.cell] !== "unknown"} />
      ))}
      {echoes.map((echo) => (
        <EchoCount key={echo.cell} size={size} {...echo} corner={hasHeatMap || marks[echo.cell] !== "unknown"} />
      ))}
    </>
  );
});

interface SeaGridProps extends Omit<ComponentProps<typeof Board>, "side" | "nameCell" | "children"> {
  readonly grid: GridOptions;
  readonly content: SeaContent;
  /** Whose sea it is, for the effects to find it by. */
  readonly owner?: Seat;
  /** It is the opponent's sea: deeper, with mist over the cells that have not been tried. */
  readonly misty?: boolean;
  /** The chance of a ship on each cell, to show as a heat map. */
  readonly chances?: readonly number[];
  /**
   * Whether the heat map outlines the best cells. False under a tornado, when the cell aimed at is the only one that
   * cannot be hit.
   */
  readonly ringsBest?: boolean;
  /** The cells already chosen for a salvo. */
  readonly salvoCells?: readonly Cell[];
  /** Pieces that are not part of `content`, such as a ship that is being dragged. */
  readonly preview?: ReactNode;
  /** SVG, drawn over everything else. */
  readonly children?: ReactNode;
}

export function SeaGrid(props: SeaGridProps): ReactNode {
  const { grid, content, owner, misty, chances, ringsBest = true, salvoCells, preview, children, ...board } = props;
  const t = useText();
  const { size, island } = grid;
  const cellNames = useMemo(
    () => allCells(size).map((cell) => nameCell({ size, island }, content, cell, t)),
    [size, island, content, t],
  );
  const formatChance = (cell: Cell): string =>
    chances?.[cell] ? `, ${t("cell.chance", { percent: percentOf(chances[cell]) })}` : "";
  const formatAim = (cell: Cell): string => (salvoCells?.includes(cell) ? `, ${t("cell.aimedAt")}` : "");
  return (
    <div className={clsx("naval-sea", misty && "misty")} data-owner={owner}>
      <div className="naval-brass" />
      <div className="naval-field" aria-hidden="true">
        <Surface size={size} island={island} marks={content.marks} misty={misty} />
        <Pieces size={size} content={content} hasHeatMap={chances !== undefined} />
        {preview}
      </div>
      <Board
        {...board}
        coordinates
        side={size}
        nameCell={(cell) => cellNames[cell] + formatChance(cell) + formatAim(cell)}
      >
        {chances && <HeatMap size={size} chances={chances} ringsBest={ringsBest} />}
        {children}
      </Board>
    </div>
  );
}

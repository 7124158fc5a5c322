// Draws one player's Naval Battle grid in SVG, with the ships, items, shots and sonar counts that the viewer knows of.

import "./sea-grid.css";
import spade from "game-icon:dig-hole";
import palm from "game-icon:palm-tree";
import type { ComponentProps, ReactNode } from "react";
import { type Cell, makeCellName } from "../../../kernel/grid.ts";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { At, Board, centreOf, UNIT } from "../../../ui/board.tsx";
import { Glyph } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { footprint } from "../rules/aim.ts";
import { type Echo, isSunk } from "../rules/battle.ts";
import { type GridOptions, ISLAND_SIDE, isIsland, islandStart } from "../rules/options.ts";
import { cellsOf, SHIP_LENGTH, type Ship } from "../rules/pieces.ts";
import type { SideView } from "../rules/view.ts";
import { Fire, Hull, Splash, Token, Water } from "./art.tsx";
import { HeatMap, percentOf } from "./heat-map.tsx";

export type SeaContent = Pick<SideView, "ships" | "items" | "marks" | "echoes">;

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

function Island({ size }: { readonly size: number }): ReactNode {
  const start = islandStart(size) * UNIT;
  const span = ISLAND_SIDE * UNIT;
  return (
    <g className="naval-island" transform={`translate(${start} ${start})`}>
      <rect width={span} height={span} rx={46} />
      <path
        className="furrows"
        d={[1, 2, 3].map((line) => `M${line * UNIT} 0v${span}M0 ${line * UNIT}h${span}`).join("")}
      />
      <g opacity={0.3}>
        <Glyph path={palm} size={170} x={span / 2} y={span / 2} fill="#3f7d3a" />
      </g>
    </g>
  );
}

function EchoSquare({ size, echo }: { readonly size: number; readonly echo: Echo }): ReactNode {
  const corners = footprint(size, "sonar", echo.cell).sort((a, b) => a - b);
  const from = centreOf(size, corners[0] ?? echo.cell);
  const to = centreOf(size, corners.at(-1) ?? echo.cell);
  return (
    <rect
      className="naval-echo pop"
      x={from.x - 44}
      y={from.y - 44}
      width={to.x - from.x + 88}
      height={to.y - from.y + 88}
      rx={22}
    />
  );
}

export function ShipAt({
  size,
  ship,
  look,
}: { readonly size: number; readonly ship: Ship } & Pick<ComponentProps<typeof Hull>, "look">): ReactNode {
  return (
    <At side={size} cell={ship.cell}>
      <Hull length={SHIP_LENGTH[ship.kind]} down={ship.down} round={ship.kind === "submarine"} look={look} />
    </At>
  );
}

export function Frames({
  size,
  cells,
  className,
}: {
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly className: string;
}): ReactNode {
  return [...new Set(cells)].map((cell) => (
    <At key={cell} side={size} cell={cell}>
      <rect className={`naval-frame ${className}`} x={-45} y={-45} width={90} height={90} rx={18} />
    </At>
  ));
}

/** Highlights the cells of one grid that a line of the history refers to. */
export function HistoryHighlight({
  size,
  owner,
  line,
}: {
  readonly size: number;
  readonly owner: number;
  readonly line: HistoryLine | undefined;
}): ReactNode {
  const cells = line?.spots?.filter((spot) => spot.board === owner).map((spot) => spot.cell);
  return <Frames size={size} cells={cells ?? []} className="highlighted" />;
}

interface SeaGridProps extends Omit<ComponentProps<typeof Board>, "side" | "nameCell" | "children"> {
  readonly grid: GridOptions;
  readonly content: SeaContent;
  /** The chance of a ship on each cell, to show as a heat map. */
  readonly chances?: readonly number[];
  /**
   * Whether the heat map outlines the best cells. False under a tornado, when the cell aimed at is the only one that
   * cannot be hit.
   */
  readonly ringsBest?: boolean;
  /** Drawn over everything else. */
  readonly children?: ReactNode;
}

export function SeaGrid({ grid, content, chances, ringsBest = true, children, ...board }: SeaGridProps): ReactNode {
  const t = useText();
  const { size } = grid;
  const { ships, items, marks, echoes } = content;
  const at = (cell: Cell, piece: ReactNode): ReactNode => (
    <At key={cell} side={size} cell={cell}>
      <g className="pop">{piece}</g>
    </At>
  );
  const formatChance = (cell: Cell): string =>
    chances?.[cell] ? `, ${t("cell.chance", { percent: percentOf(chances[cell]) })}` : "";
  const marked = (wanted: string, piece: ReactNode): ReactNode =>
    marks.map((mark, cell) => mark === wanted && at(cell, piece));
  return (
    <Board
      {...board}
      coordinates
      side={size}
      nameCell={(cell) => nameCell(grid, content, cell, t) + formatChance(cell)}
    >
      <Water size={size} />
      {grid.island && <Island size={size} />}
      {echoes.map((echo) => (
        <EchoSquare key={echo.cell} size={size} echo={echo} />
      ))}
      {chances && <HeatMap size={size} chances={chances} ringsBest={ringsBest} />}
      {marked("miss", <Splash />)}
      {marked("searched", <Glyph path={spade} size={62} fill="#8a6530" />)}
      {ships.map((ship) => (
        <g
          key={`${ship.cell}/${isSunk(content, ship)}`}
          className={isSunk(content, ship) ? "naval-sinking" : undefined}
        >
          <ShipAt size={size} ship={ship} look={isSunk(content, ship) ? "sunk" : undefined} />
        </g>
      ))}
      {marked("hit", <Fire />)}
      {items.map(({ kind, cell }) => at(cell, <Token kind={kind} spent={marks[cell] !== "unknown"} />))}
      {echoes.map(({ cell, count }) =>
        // The count moves to a corner once the cell has a mark of its own.
        at(
          cell,
          <g
            className="naval-count"
            transform={marks[cell] === "unknown" ? undefined : "translate(28 -28) scale(0.68)"}
          >
            <circle r={32} />
            <text y={15}>{count}</text>
          </g>,
        ),
      )}
      {children}
    </Board>
  );
}

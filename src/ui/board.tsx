// The grid board that the games share: an SVG drawing under accessible cells, for mouse, touch and keyboard.

import "./board.css";
import { clsx } from "clsx";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { type Cell, columnOf, type Offset, rowName, rowOf, stepFrom } from "../kernel/grid.ts";
import { useHotkeys } from "./use-hotkeys.ts";

/** The width of a cell in a board's drawing. */
export const UNIT = 100;

export type PickedBy = "mouse" | "touch" | "keyboard";

const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function centreOf(side: number, cell: Cell): { x: number; y: number } {
  return { x: (columnOf(side, cell) + 0.5) * UNIT, y: (rowOf(side, cell) + 0.5) * UNIT };
}

/** Positions its SVG children at the centre of a cell. */
export function At({
  side,
  cell,
  children,
}: {
  readonly side: number;
  readonly cell: Cell;
  readonly children: ReactNode;
}): ReactNode {
  const { x, y } = centreOf(side, cell);
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}

/** The cell of a board at this point of the window, for following a drag. */
export function cellAtPoint(x: number, y: number): Cell | undefined {
  const cell = document.elementFromPoint(x, y)?.getAttribute("data-cell");
  return cell ? Number(cell) : undefined;
}

function cellElement(grid: HTMLElement | null, cell: Cell): HTMLElement | null | undefined {
  return grid?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
}

interface BoardProps {
  readonly side: number;
  /** The number of rows, if it differs from `side`, the number of columns. */
  readonly height?: number;
  readonly label: string;
  readonly className?: string;
  /** Letters down the left and numbers along the top. */
  readonly coordinates?: boolean;
  /** An arrow key pressed anywhere on the page moves the focus to this board. */
  readonly main?: boolean;
  /** The keyboard's cursor moves to this cell whenever it changes, for example to follow a pawn. */
  readonly anchor?: Cell;
  readonly nameCell: (cell: Cell) => string;
  readonly onPick?: (cell: Cell, by: PickedBy) => void;
  /** Called with the cell under the mouse or the keyboard's focus. */
  readonly onPoint?: (cell: Cell | undefined) => void;
  /** Pointer handlers for the whole grid, for dragging. */
  readonly drag?: Pick<ComponentProps<"div">, "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel">;
  /** The SVG drawing, in which a cell is `UNIT` wide. */
  readonly children: ReactNode;
}

/** The board knows no rules: it reports the cells that are picked or pointed at. */
export function Board({
  side,
  height = side,
  label,
  className,
  coordinates,
  main,
  anchor,
  nameCell,
  onPick,
  onPoint,
  drag,
  children,
}: BoardProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const pointer = useRef<PickedBy>("mouse");
  const [focused, setFocused] = useState<Cell>(0);
  const lines = Array.from({ length: side }, (_, line) => line);
  const rows = Array.from({ length: height }, (_, row) => row);

  // The mouse and the keyboard share one cursor, so that a preview is always of the cell that Enter or a click would pick.
  const pointed = useRef<Cell>(undefined);
  const point = (cell: Cell | undefined): void => {
    pointed.current = cell;
    onPoint?.(cell);
  };
  const focus = (cell: Cell): void => {
    cellElement(grid.current, cell)?.focus();
    point(cell);
  };
  const hover = (cell: Cell): void => {
    if (grid.current?.contains(document.activeElement)) cellElement(grid.current, cell)?.focus({ preventScroll: true });
    point(cell);
  };
  useHotkeys(
    main ? Object.fromEntries(Object.keys(ARROWS).map((key) => [key.toLowerCase(), () => focus(focused)])) : {},
  );

  const followAnchor = useEffectEvent((cell: Cell): void => {
    setFocused(cell);
    if (grid.current?.contains(document.activeElement)) focus(cell);
  });
  // The cursor moves before the paint. A frame later, a key could already have picked the cell that it was leaving.
  useLayoutEffect(() => {
    if (anchor !== undefined) followAnchor(anchor);
  }, [anchor]);

  const onKeyDown = (event: KeyboardEvent, cell: Cell): void => {
    const arrow = ARROWS[event.key];
    if (event.altKey || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (arrow) focus(stepFrom(side, cell, arrow, height) ?? cell);
    else if (!event.repeat) onPick?.(cell, "keyboard");
  };

  const renderCell = (cell: Cell): ReactNode => (
    <div
      key={cell}
      role="gridcell"
      data-cell={cell}
      tabIndex={cell === focused ? 0 : -1}
      aria-label={nameCell(cell)}
      onFocus={({ currentTarget }) => {
        setFocused(cell);
        if (currentTarget.matches(":focus-visible")) point(cell);
      }}
      onKeyDown={(event) => onKeyDown(event, cell)}
      onPointerDown={(event) => {
        pointer.current = event.pointerType === "mouse" ? "mouse" : "touch";
      }}
      onPointerMove={(event) => event.pointerType === "mouse" && cell !== pointed.current && hover(cell)}
      onClick={(event) => onPick?.(cell, event.detail === 0 ? "keyboard" : pointer.current)}
    />
  );

  return (
    <div className={clsx("board", coordinates && "with-coordinates", className)}>
      {coordinates && (
        <>
          <div className="board-columns" aria-hidden="true">
            {lines.map((line) => (
              <span key={line}>{line + 1}</span>
            ))}
          </div>
          <div className="board-rows" aria-hidden="true">
            {rows.map((line) => (
              <span key={line}>{rowName(line)}</span>
            ))}
          </div>
        </>
      )}
      <svg viewBox={`0 0 ${side * UNIT} ${height * UNIT}`} aria-hidden="true">
        {children}
      </svg>
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        className={clsx("board-cells", onPick && "playable", drag && "draggable")}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
        {...drag}
      >
        {rows.map((row) => (
          <div key={row} role="row">
            {lines.map((column) => renderCell(row * side + column))}
          </div>
        ))}
      </div>
    </div>
  );
}

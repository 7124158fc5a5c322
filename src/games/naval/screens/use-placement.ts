// A hook that holds the state of the fleet placement screen, and turns clicks, keys and drags into a layout.

import { type PointerEvent, useRef, useState } from "react";
import type { Refusal } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { cellAtPoint, type PickedBy } from "../../../ui/board.tsx";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { Options } from "../rules/options.ts";
import {
  cellsUnder,
  heldAt,
  isPlaced,
  type Piece,
  type Pieces,
  type Placed,
  refusePiece,
  rotated,
} from "./placement-pieces.ts";
import type { SavedPlacement } from "./saved-placement.ts";
import { SOUNDS } from "./sounds.ts";

interface Drag {
  readonly index: number;
  readonly grip: number;
  readonly from: Cell | undefined;
  moved: boolean;
}

export interface PlacementControls {
  readonly pieces: Pieces;
  readonly chosen: number | undefined;
  /** Where the chosen piece would go. */
  readonly ghost: Placed | undefined;
  readonly canRotate: boolean;
  readonly dragHandlers: Record<"onPointerMove" | "onPointerUp" | "onPointerCancel", (event: PointerEvent) => void>;
  reset(pieces: Pieces): void;
  choose(index: number): void;
  rotate(): void;
  point(cell: Cell | undefined): void;
  pick(cell: Cell, by: PickedBy): void;
  /** Starts dragging the piece at index `docked` in the dock or, without an index, the piece under the pointer. */
  grab(event: PointerEvent, docked?: number): void;
}

function firstInDock(pieces: Pieces): number | undefined {
  const index = pieces.findIndex((piece) => !isPlaced(piece));
  return index < 0 ? undefined : index;
}

export function usePlacement(
  options: Options,
  saved: SavedPlacement,
  refuse: (refusal: Refusal | undefined) => void,
): PlacementControls {
  const { size } = options;
  const [pieces, setPiecesState] = useState(saved.load);
  const [chosen, setChosen] = useState(firstInDock(pieces));
  const [pointed, setPointed] = useState<{ cell: Cell; grip: number }>();
  const [lastPut, setLastPut] = useState<number>();
  const drag = useRef<Drag>(undefined);
  const indexAt = (cell: Cell | undefined): number =>
    pieces.findIndex((piece) => cell !== undefined && cellsUnder(size, piece).includes(cell));
  const held = chosen === undefined ? undefined : pieces[chosen];

  const change = (next: Pieces, choice: number | undefined): void => {
    playSound(SOUNDS.launch);
    refuse(undefined);
    setPiecesState(next);
    saved.save(next);
    setChosen(choice);
  };
  const put = (index: number, piece: Placed): void => {
    const refusal = refusePiece(options, pieces, index, piece);
    const next = pieces.with(index, piece);
    if (refusal) refuse(refusal);
    else change(next, firstInDock(next));
    if (!refusal) setLastPut(index);
    setPointed(undefined);
  };
  const waitsForShips = (piece: Piece | undefined): boolean =>
    piece?.is === "item" && pieces.some((other) => other.is === "ship" && !isPlaced(other));
  const choose = (index: number): void =>
    waitsForShips(pieces[index]) ? refuse({ code: "ships-first" }) : setChosen(index);
  // A touch screen shows no preview of the next ship, so there Rotate applies to the ship just placed.
  const justPut = pieces[lastPut ?? -1];
  const toRotate =
    !(held && isPlaced(held)) && justPut?.is === "ship" && isPlaced(justPut) && matchMedia("(hover: none)").matches
      ? lastPut
      : chosen;
  const canRotate = pieces[toRotate ?? -1]?.is === "ship";
  const rotate = (): void => {
    if (toRotate === undefined || !canRotate) return;
    const piece = rotated(options, pieces, toRotate);
    if (piece) change(pieces.with(toRotate, piece), chosen);
    else refuse({ code: "no-room-to-rotate" });
  };

  const endDrag = (event: PointerEvent): void => {
    const ended = drag.current;
    drag.current = undefined;
    if (!ended?.moved) return;
    const cell = event.type === "pointerup" ? cellAtPoint(event.clientX, event.clientY) : undefined;
    if (cell === undefined) setPointed(undefined);
    else put(ended.index, heldAt(size, must(pieces[ended.index]), cell, ended.grip));
  };

  return {
    pieces,
    chosen,
    ghost:
      held && pointed && (drag.current?.moved || indexAt(pointed.cell) < 0)
        ? heldAt(size, held, pointed.cell, pointed.grip)
        : undefined,
    reset: (next) => change(next, firstInDock(next)),
    choose,
    canRotate,
    rotate,
    point(cell) {
      if (!drag.current?.moved) setPointed(cell === undefined ? undefined : { cell, grip: 0 });
    },
    pick(cell, by) {
      const index = indexAt(cell);
      if (index >= 0 && index !== chosen) choose(index);
      else if (index >= 0 && by !== "keyboard") rotate();
      else if (held && chosen !== undefined) put(chosen, heldAt(size, held, cell));
    },
    grab(event, docked) {
      const from = cellAtPoint(event.clientX, event.clientY);
      const index = docked ?? indexAt(from);
      const piece = pieces[index];
      const grip = piece && from !== undefined ? cellsUnder(size, piece).indexOf(from) : 0;
      drag.current = piece && !waitsForShips(piece) ? { index, grip, from, moved: false } : undefined;
    },
    dragHandlers: {
      onPointerMove(event) {
        const current = drag.current;
        if (!current || event.buttons === 0) return;
        const cell = cellAtPoint(event.clientX, event.clientY);
        if (!current.moved && cell === current.from) return;
        // The pointer is captured only once it moves, so that a plain click still reaches its cell.
        event.currentTarget.setPointerCapture(event.pointerId);
        current.moved = true;
        setChosen(current.index);
        setPointed(cell === undefined ? undefined : { cell, grip: current.grip });
      },
      onPointerUp: endDrag,
      onPointerCancel: endDrag,
    },
  };
}

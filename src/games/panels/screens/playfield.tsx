// One player's playfield in SameGame: the canvas that shows the stack, takes drags, and pops up combo and chain labels.

import { clsx } from "clsx";
import { type PointerEvent, type ReactNode, useEffect } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { COLUMNS, ROWS, rowAt } from "../rules/engine/cell.ts";
import { SMALLEST_COMBO } from "../rules/engine/rewards.ts";
import type { Live, Popup } from "./live/use-live.ts";
import { useRenderer } from "./use-renderer.ts";

/** What a playfield needs from a match, or from a lesson. */
export interface PlayfieldSource extends Pick<Live, "controls" | "renderers"> {
  readonly loop: Pick<Live["loop"], "stackOf">;
}

interface PlayfieldProps {
  readonly live: PlayfieldSource;
  readonly seat: Seat;
  readonly label: string;
  readonly mine: boolean;
  readonly popups: readonly Popup[];
  readonly className: string;
  /** What is shown on top of the panels. */
  readonly children: ReactNode;
}

/** Returns the pointer's position in cells, from the bottom left. */
function pointerPosition({ currentTarget, clientX, clientY }: PointerEvent): [x: number, y: number] {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return [((clientX - left) / width) * COLUMNS, ((bottom - clientY) / height) * ROWS];
}

function PopupLabel({ popup: { size, link, cell } }: { readonly popup: Popup }): ReactNode {
  const left = `${(Math.min(COLUMNS - 1.3, Math.max(1.3, (cell % COLUMNS) + 0.5)) / COLUMNS) * 100}%`;
  const bottom = `${(Math.min(ROWS - 2, rowAt(cell) + 0.8) / ROWS) * 100}%`;
  return (
    <span className="panels-popup" style={{ left, bottom }} aria-hidden="true">
      {size >= SMALLEST_COMBO && <b className="combo">{size}</b>}
      {link > 0 && <b>×{link}</b>}
    </span>
  );
}

export function Playfield({ live, seat, label, mine, popups, className, children }: PlayfieldProps): ReactNode {
  const [canvas, render] = useRenderer();
  useEffect(() => {
    live.renderers.set(seat, render);
    return () => void live.renderers.delete(seat);
  }, [live, seat, render]);

  const controls = mine ? live.controls[seat] : undefined;
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    controls?.grab(must(live.loop.stackOf(seat)), ...pointerPosition(event));
  };
  return (
    <div className={clsx("panels-playfield", mine && "mine", className)}>
      <canvas
        ref={canvas}
        className="panels-canvas"
        role="img"
        aria-label={label}
        onPointerDown={grab}
        onPointerMove={(event) => event.buttons > 0 && controls?.dragTo(pointerPosition(event)[0])}
        onLostPointerCapture={() => controls?.drop()}
      />
      {popups.map((popup) => popup.seat === seat && <PopupLabel key={popup.id} popup={popup} />)}
      {children}
    </div>
  );
}

// One player's playfield in SameGame: the canvas that shows the stack, and takes drags.

import { clsx } from "clsx";
import { type PointerEvent, type ReactNode, useEffect } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { COLUMNS, ROWS } from "../rules/engine/cell.ts";
import type { Stack } from "../rules/engine/stack.ts";
import type { Live } from "./live/use-live.ts";
import { SOUNDS } from "./sounds.ts";
import { useRenderer } from "./use-renderer.ts";

/** What a playfield needs from a match, or from a lesson. */
export interface PlayfieldSource extends Pick<Live, "controls" | "playfields"> {
  readonly loop: Pick<Live["loop"], "stackOf">;
}

interface PlayfieldProps {
  readonly live: PlayfieldSource;
  readonly seat: Seat;
  readonly label: string;
  readonly mine: boolean;
  readonly className: string;
  /** What is shown on top of the panels. */
  readonly children: ReactNode;
}

/** Returns the pointer's position in cells, from the bottom left. */
function pointerPosition({ currentTarget, clientX, clientY }: PointerEvent): [x: number, y: number] {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return [((clientX - left) / width) * COLUMNS, ((bottom - clientY) / height) * ROWS];
}

export function Playfield({ live, seat, label, mine, className, children }: PlayfieldProps): ReactNode {
  const [canvas, render] = useRenderer();
  useEffect(() => {
    const draw = (stack: Stack): void => {
      if (render(stack) && mine) playSound(SOUNDS.settle);
    };
    live.playfields.set(seat, { canvas: must(canvas.current ?? undefined), draw });
    return () => void live.playfields.delete(seat);
  }, [live, seat, mine, canvas, render]);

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
      {children}
    </div>
  );
}

import { clsx } from "clsx";
import { type PointerEvent, type ReactNode, useEffect } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { COLUMNS, ROWS, rowAt } from "../rules/engine/cell.ts";
import { SMALLEST_COMBO } from "../rules/engine/rewards.ts";
import type { Cheer, Live } from "./live/use-live.ts";
import { usePainter } from "./use-painter.ts";

/** What a well needs of a match, or of a lesson. */
export interface Playing extends Pick<Live, "controls" | "painters"> {
  readonly driver: Pick<Live["driver"], "stackOf">;
}

interface WellProps {
  readonly live: Playing;
  readonly seat: Seat;
  readonly label: string;
  readonly mine: boolean;
  readonly cheers: readonly Cheer[];
  readonly className: string;
  /** Laid over the panels. */
  readonly children: ReactNode;
}

/** In cells, from the bottom left. */
function placeOf({ currentTarget, clientX, clientY }: PointerEvent): [x: number, y: number] {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return [((clientX - left) / width) * COLUMNS, ((bottom - clientY) / height) * ROWS];
}

function PopUp({ cheer: { size, link, cell } }: { readonly cheer: Cheer }): ReactNode {
  const left = `${(Math.min(COLUMNS - 1.3, Math.max(1.3, (cell % COLUMNS) + 0.5)) / COLUMNS) * 100}%`;
  const bottom = `${(Math.min(ROWS - 2, rowAt(cell) + 0.8) / ROWS) * 100}%`;
  return (
    <span className="panels-cheer" style={{ left, bottom }} aria-hidden="true">
      {size >= SMALLEST_COMBO && <b className="combo">{size}</b>}
      {link > 0 && <b>×{link}</b>}
    </span>
  );
}

export function Well({ live, seat, label, mine, cheers, className, children }: WellProps): ReactNode {
  const [canvas, paint] = usePainter();
  useEffect(() => {
    live.painters.set(seat, paint);
    return () => void live.painters.delete(seat);
  }, [live, seat, paint]);

  const controls = mine ? live.controls[seat] : undefined;
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    controls?.grab(must(live.driver.stackOf(seat)), ...placeOf(event));
  };
  return (
    <div className={clsx("panels-well", mine && "mine", className)}>
      <canvas
        ref={canvas}
        className="panels-canvas"
        role="img"
        aria-label={label}
        onPointerDown={grab}
        onPointerMove={(event) => event.buttons > 0 && controls?.dragTo(placeOf(event)[0])}
        onLostPointerCapture={() => controls?.drop()}
      />
      {cheers.map((cheer) => cheer.seat === seat && <PopUp key={cheer.id} cheer={cheer} />)}
      {children}
    </div>
  );
}

// The dock of the placement screen: a berth for each of the player's pieces, from which it is chosen or dragged.

import "./dock.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { makeCellName } from "../../../kernel/grid.ts";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { SHIP_LENGTH } from "../rules/pieces.ts";
import { ShipPicture } from "./art/ship-picture.tsx";
import { Token } from "./art/sprite.tsx";
import { isPlaced } from "./placement-pieces.ts";
import type { PlacementControls } from "./use-placement.ts";

/** With more pieces than five ships and four items, they are drawn smaller. */
const USUAL_PIECES = 9;

interface DockProps {
  readonly size: number;
  readonly placement: PlacementControls;
  /** Whose pieces they are, when two people share the screen. */
  readonly owner: string | undefined;
}

export function Dock({ size, placement, owner }: DockProps): ReactNode {
  const t = useText();
  const { pieces } = placement;
  return (
    <section className="naval-side">
      <div className="naval-dock-panel">
        <h2 className={clsx("caption wraps", owner && "named")}>{owner ?? t("placing.dock")}</h2>
        <ul className={clsx("naval-dock", pieces.length > USUAL_PIECES && "crowded")} aria-label={t("placing.dock")}>
          {pieces.map((piece, index) => {
            const name = t(`piece.${piece.kind}`);
            const length = piece.is === "ship" ? SHIP_LENGTH[piece.kind] : 1;
            const style = { "--length": length };
            return (
              <li key={index} className={piece.is} style={style}>
                <button
                  type="button"
                  className={clsx(isPlaced(piece) && "placed")}
                  aria-pressed={index === placement.chosen}
                  aria-label={
                    isPlaced(piece) ? t("placing.placed", { piece: name, cell: makeCellName(size, piece.cell) }) : name
                  }
                  onClick={() => placement.choose(index)}
                  onPointerDown={(event) => placement.grab(event, index)}
                >
                  {piece.is === "ship" ? <ShipPicture kind={piece.kind} /> : <Token kind={piece.kind} />}
                  <span>{name}</span>
                  {isPlaced(piece) && <Icon path={UI_ICONS.check} />}
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}

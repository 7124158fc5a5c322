// Draws Chain Shot's tiles in SVG, and animates them as they fall and slide.

import "./tiles.css";
import { memo, type ReactNode } from "react";
import { must } from "../../../kernel/result.ts";
import { UNIT } from "../../../ui/board.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import { type Shape, TILE_STYLES, tile, tileShapes } from "../../../ui/tile-art.ts";
import { type Spot, spotsOf, tileAt } from "../rules/position.ts";
import type { ChainShotState } from "../rules/state.ts";

/** The look of each colour, in the order of `LETTERS`. */
const COLOURS = [
  TILE_STYLES.red,
  TILE_STYLES.green,
  TILE_STYLES.blue,
  TILE_STYLES.yellow,
  TILE_STYLES.violet,
  TILE_STYLES.orange,
  TILE_STYLES.pink,
];
const PLAIN = COLOURS.map(tileShapes);
const HIGHLIGHTED = COLOURS.map(({ fill, shade, sign }): Shape[] => [...tile("white", shade), [sign, fill]]);

export const shapesOf = (colour: number, highlighted = false): readonly Shape[] =>
  must((highlighted ? HIGHLIGHTED : PLAIN)[colour]);

export function Swatch({ colour }: { readonly colour: number }): ReactNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <Shapes shapes={shapesOf(colour)} />
    </svg>
  );
}

interface PieceProps {
  readonly colour: number;
  readonly x: number;
  readonly y: number;
  readonly highlighted: boolean;
}

/** One tile. It falls first and slides afterwards, so each direction has its own group and transition. */
const Piece = memo(function Piece({ colour, x, y, highlighted }: PieceProps): ReactNode {
  return (
    <g className="chainshot-slide" style={{ transform: `translateX(${x * UNIT}px)` }}>
      <g className="chainshot-fall" style={{ transform: `translateY(${y * UNIT}px)` }}>
        <Shapes shapes={shapesOf(colour, highlighted)} />
      </g>
    </g>
  );
});

interface TilesProps {
  readonly state: Pick<ChainShotState, "position" | "width" | "height">;
  readonly highlighted?: readonly Spot[];
}

/** The tray and its tiles, as SVG. */
export function Tiles({ state: { position, width, height }, highlighted = [] }: TilesProps): ReactNode {
  const highlightedTiles = new Set(highlighted.map((spot) => tileAt(position, spot)));
  return (
    <g>
      <rect className="chainshot-tray" x={-8} y={-8} width={width * UNIT + 16} height={height * UNIT + 16} rx={26} />
      {spotsOf(position).map((spot) => {
        const piece = must(tileAt(position, spot));
        return (
          <Piece
            key={piece.id}
            colour={piece.colour}
            x={spot.column}
            y={height - 1 - spot.row}
            highlighted={highlightedTiles.has(piece)}
          />
        );
      })}
    </g>
  );
}

/** A board for display only, which takes no input. */
export function StaticBoard({ label, ...tiles }: TilesProps & { readonly label: string }): ReactNode {
  const { width, height } = tiles.state;
  return (
    <svg
      className="chainshot-picture"
      role="img"
      aria-label={label}
      viewBox={`-8 -8 ${width * UNIT + 16} ${height * UNIT + 16}`}
    >
      <Tiles {...tiles} />
    </svg>
  );
}

// Draws the island as an SVG grid: its tiles, artefacts and explorers, and frames round highlighted tiles.

import "./island-map.css";
import type { ComponentProps, ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { allCells, type Cell, makeCellName } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { At, Board, centreOf } from "../../../ui/board.tsx";
import { useText } from "../../../ui/locale.ts";
import type { Ending } from "../rules/flooding.ts";
import { artefactAt, type Island, SIDE, tileAt } from "../rules/island.ts";
import { Artefact, Pawn, Ripple, TileFace } from "./art.tsx";
import { PLACE_ICONS } from "./place-icons.ts";

const CELLS = allCells(SIDE);

/** The offsets and the scale of the pawns on a tile, for one to four pawns. */
const PAWN_LAYOUTS = [
  { scale: 0.62, places: [[0, -7]] },
  {
    scale: 0.56,
    places: [
      [-20, 0],
      [20, 0],
    ],
  },
  {
    scale: 0.46,
    places: [
      [-29, 4],
      [0, -6],
      [29, 4],
    ],
  },
  {
    scale: 0.45,
    places: [
      [-28, -20],
      [4, -20],
      [-12, 20],
      [22, 20],
    ],
  },
] as const;

function pawnTransform({ pawns }: Island, seat: Seat, cell: Cell): string {
  const sharing = [...pawns.keys()].filter((other) => pawns[other] === cell);
  const { scale, places } = must(PAWN_LAYOUTS[sharing.length - 1]);
  const [right, down] = must(places[sharing.indexOf(seat)]);
  const { x, y } = centreOf(SIDE, cell);
  return `translate(${x + right}px, ${y + down}px) scale(${scale})`;
}

/** The cells to outline, for each style of frame. */
export type Frames = Partial<Record<"danger" | "move" | "dry" | "pointed" | "highlighted" | "fatal", readonly Cell[]>>;

export function endingFrames(ending: Ending | undefined): Frames {
  if (!ending || ending.reason === "water-too-high") return {};
  return ending.reason === "escaped" ? { highlighted: [ending.cell] } : { fatal: [ending.cell] };
}

interface IslandMapProps extends Omit<ComponentProps<typeof Board>, "side" | "label" | "nameCell" | "children"> {
  readonly island: Island;
  readonly names: readonly string[];
  readonly active?: Seat;
  readonly frames: Frames;
  /** What else a screen reader should say of each cell. */
  readonly notes?: readonly (string | undefined)[];
  /** Drawn over everything else. */
  readonly children?: ReactNode;
}

export function IslandMap({ island, names, active, frames, notes, children, ...board }: IslandMapProps): ReactNode {
  const t = useText();
  const nameCell = (cell: Cell): string => {
    const { place, level } = tileAt(island, cell);
    if (place === "sea") return `${makeCellName(SIDE, cell)}, ${t("place.sea")}`;
    const artefact = artefactAt(island, cell);
    return [
      makeCellName(SIDE, cell),
      t(`place.${place}`),
      t(`level.${level}`),
      ...(artefact ? [t(`artefact.${artefact}`)] : []),
      ...names.filter((_, seat) => island.pawns[seat] === cell),
      ...(["move", "dry"] as const)
        .filter((kind) => frames[kind]?.includes(cell))
        .map((kind) => t(`board.target.${kind}`)),
      ...(notes?.[cell] ? [notes[cell]] : []),
    ].join(", ");
  };
  return (
    <div className="island-sea">
      <Board {...board} side={SIDE} label={t("board.island")} nameCell={nameCell}>
        {island.tiles.map(({ place, level }, cell) => (
          <At key={cell} side={SIDE} cell={cell}>
            <Ripple x={((cell * 17) % 40) - 20} y={-16} />
            <Ripple x={((cell * 29) % 40) - 20} y={18} />
            {place !== "sea" && (
              <TileFace
                icon={PLACE_ICONS[place]}
                level={level}
                name={t(`place.${place}`)}
                ground={place === "heliport" ? place : place.length + place.charCodeAt(0)}
              />
            )}
          </At>
        ))}
        {Object.entries(frames).flatMap(([kind, cells]) =>
          cells?.map((cell) => (
            <At key={`${kind}/${cell}`} side={SIDE} cell={cell}>
              <rect className={`island-frame ${kind}`} x={-47} y={-47} width={94} height={94} rx={16} pathLength={96} />
            </At>
          )),
        )}
        {CELLS.map((cell) => {
          const element = artefactAt(island, cell);
          return (
            element &&
            tileAt(island, cell).level !== "sunk" && (
              <At key={cell} side={SIDE} cell={cell}>
                <g transform="translate(30 -30) scale(0.44)">
                  <Artefact element={element} />
                </g>
              </At>
            )
          );
        })}
        {island.pawns.map((cell, seat) => (
          <g key={seat} className="island-pawn-position" style={{ transform: pawnTransform(island, seat, cell) }}>
            {seat === active && <ellipse className="island-halo pop" cy={36} rx={46} ry={18} />}
            <Pawn seat={seat} />
          </g>
        ))}
        {children}
      </Board>
    </div>
  );
}

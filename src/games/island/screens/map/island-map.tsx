// The island's map: its land, under a grid of named cells and the frames round highlighted tiles.

import "./island-map.css";
import sun from "game-icon:sun";
import walk from "game-icon:walk";
import type { ComponentProps, ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { type Cell, makeCellName } from "../../../../kernel/grid.ts";
import { At, Board } from "../../../../ui/board.tsx";
import { Glyph } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { Ending } from "../../rules/flooding.ts";
import { artefactAt, type Island, SIDE, tileAt } from "../../rules/island.ts";
import type { Target } from "../guide.ts";
import { Land } from "./land.tsx";

const FRAME = { x: -47, y: -48, width: 94, height: 95, rx: 13, pathLength: 96 };

/** Says what picking a tile would do, with the icon of that action's button. */
function TargetBadge({ target }: { readonly target: Target }): ReactNode {
  return (
    <g className={`island-target ${target}`} transform="translate(33 9)">
      <circle r={13} />
      <Glyph path={target === "move" ? walk : sun} size={19} fill="#0a2a4a" />
    </g>
  );
}

/** The cells to outline, for each style of frame. A later style is drawn over an earlier one. */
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
  /** HTML that moves over the map. */
  readonly effects?: ReactNode;
  /** SVG that is drawn over the tiles. */
  readonly children?: ReactNode;
}

export function IslandMap({
  island,
  names,
  active,
  frames,
  notes,
  effects,
  children,
  ...board
}: IslandMapProps): ReactNode {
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
      <Land island={island} active={active} />
      <Board {...board} side={SIDE} label={t("board.island")} nameCell={nameCell}>
        {Object.entries(frames).flatMap(([kind, cells]) =>
          cells?.map((cell) => (
            <At key={`${kind}/${cell}`} side={SIDE} cell={cell}>
              <g className={`island-frame ${kind}`}>
                <rect className="edge" {...FRAME} />
                <rect className="line" {...FRAME} />
              </g>
            </At>
          )),
        )}
        {(["move", "dry"] as const).flatMap((target) =>
          frames[target]?.map((cell) => (
            <At key={`${target}/${cell}`} side={SIDE} cell={cell}>
              <TargetBadge target={target} />
            </At>
          )),
        )}
        {children}
      </Board>
      {effects}
    </div>
  );
}

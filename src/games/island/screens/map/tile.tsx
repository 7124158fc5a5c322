// One tile of the island: its drawing, its name, the water over it and its artefact.

import "./tile.css";
import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { Element, Level } from "../../rules/island.ts";
import type { Place } from "../../rules/places.ts";
import { Medallion } from "../art/pieces.tsx";
import { PLACE_DRAWINGS } from "../art/places.ts";

const LONG_NAME = 8;
const SURFACE = "M0 6q8.3-8 16.7 0t16.7 0 16.7 0 16.7 0 16.7 0 16.7 0";

export function PlacePicture({ place }: { readonly place: Place }): ReactNode {
  return (
    <svg className="island-place" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Shapes shapes={PLACE_DRAWINGS[place]} />
    </svg>
  );
}

interface TileProps {
  readonly place: Place;
  readonly level: Level;
  readonly name?: string;
  readonly artefact?: Element;
}

/** Each part that moves is an HTML element, which a browser can slide or fade without drawing it again. */
export const Tile = memo(function Tile({ place, level, name, artefact }: TileProps): ReactNode {
  return (
    <div className={clsx("island-tile", level)} data-place={place}>
      <div className="island-tile-face">
        <PlacePicture place={place} />
        <div className="island-tint" />
        <div className="island-flood">
          <svg viewBox="0 0 100 56" preserveAspectRatio="none" aria-hidden="true">
            <path d={`${SURFACE}V56H0z`} />
            <path className="foam" d={SURFACE} />
            <path className="glint" d="M12 19h12m44-2h14M42 26h10M84 27h0M20 28h0" />
          </svg>
        </div>
        {name && (
          <svg className="island-tile-name" viewBox="0 0 100 21" aria-hidden="true">
            <text x={50} y={15.5} className={clsx(name.length > LONG_NAME && "long")}>
              {name}
            </text>
          </svg>
        )}
      </div>
      {artefact && <Medallion element={artefact} />}
    </div>
  );
});

// The legend in Sunken Island's help: a picture and an explanation of each piece and role.

import "./panels.css";
import type { ReactNode } from "react";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { ROLES } from "../rules/cards/roles.ts";
import { MAX_EXPLORERS } from "../rules/island.ts";
import { CardFace, Medallion, Pawn, Piece } from "./art/pieces.tsx";
import { Portrait } from "./art/portrait.tsx";
import { NextFloodBadge } from "./cards/deck-info.tsx";
import { Tile } from "./map/tile.tsx";

const PICTURES = {
  dry: <Tile place="palms" level="dry" />,
  flooded: <Tile place="palms" level="flooded" />,
  heliport: <Tile place="heliport" level="dry" />,
  artefact: <Medallion element="fire" />,
  pawn: (
    <Piece>
      <Pawn seat={0} />
    </Piece>
  ),
  helicopter: <CardFace card="helicopter" />,
  sandbags: <CardFace card="sandbags" />,
  next: (
    <Piece>
      <NextFloodBadge />
    </Piece>
  ),
};

export function Legend(): ReactNode {
  const t = useText();
  const entries = typedEntries(PICTURES).map(([kind, picture]) => ({
    name: t(`legend.${kind}.name`),
    about: t(`legend.${kind}.about`),
    picture: <div className="island-sample">{picture}</div>,
  }));
  const roles = ROLES.map((role, index) => ({
    name: t(`role.${role}`),
    about: t(`power.${role}`),
    picture: <Portrait players={[]} seat={index % MAX_EXPLORERS} role={role} />,
  }));
  return <LegendList entries={[...entries, ...roles]} />;
}

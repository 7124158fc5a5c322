// The legend in Sunken Island's help: a picture and an explanation of each piece and role.

import type { ReactNode } from "react";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { Glyph } from "../../../ui/icon.tsx";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { ROLES } from "../rules/cards/roles.ts";
import { Artefact, Pawn, Piece, TileFace } from "./art.tsx";
import { NextFloodBadge } from "./cards/deck-info.tsx";
import { CARD_ICONS, ROLE_ICONS } from "./cards/icons.ts";
import { PLACE_ICONS } from "./place-icons.ts";

const PICTURES = {
  dry: <TileFace icon={PLACE_ICONS.palms} level="dry" ground={0} />,
  flooded: <TileFace icon={PLACE_ICONS.palms} level="flooded" ground={0} />,
  heliport: <TileFace icon={PLACE_ICONS.heliport} level="dry" ground="heliport" />,
  artefact: <Artefact element="fire" />,
  pawn: <Pawn seat={0} />,
  helicopter: <Glyph path={CARD_ICONS.helicopter} size={80} fill="currentcolor" />,
  sandbags: <Glyph path={CARD_ICONS.sandbags} size={80} fill="currentcolor" />,
  next: <NextFloodBadge />,
};

export function Legend(): ReactNode {
  const t = useText();
  const entries = typedEntries(PICTURES).map(([kind, picture]) => ({
    name: t(`legend.${kind}.name`),
    about: t(`legend.${kind}.about`),
    picture: <Piece>{picture}</Piece>,
  }));
  const roles = ROLES.map((role) => ({
    name: t(`role.${role}`),
    about: t(`power.${role}`),
    picture: (
      <Piece>
        <Glyph path={ROLE_ICONS[role]} size={80} fill="currentcolor" />
      </Piece>
    ),
  }));
  return <LegendList entries={[...entries, ...roles]} />;
}

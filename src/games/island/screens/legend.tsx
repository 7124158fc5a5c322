import type { ReactNode } from "react";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/wording.ts";
import { Artefact, Pawn, Piece, TileFace } from "./art.tsx";
import { PLACE_ICONS } from "./place-icons.ts";

const PICTURES = {
  dry: <TileFace icon={PLACE_ICONS.palms} level="dry" ground={0} />,
  flooded: <TileFace icon={PLACE_ICONS.palms} level="flooded" ground={0} />,
  heliport: <TileFace icon={PLACE_ICONS.heliport} level="dry" ground="heliport" />,
  artefact: <Artefact element="fire" />,
  pawn: <Pawn seat={0} />,
};

export function Legend(): ReactNode {
  const t = useText();
  const entries = Object.entries(PICTURES).map(([kind, picture]) => ({
    name: t(`legend.${kind}.name`),
    about: t(`legend.${kind}.about`),
    picture: <Piece>{picture}</Piece>,
  }));
  return <LegendList entries={entries} />;
}

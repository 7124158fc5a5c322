// The legend in SameGame's help: a picture and a description of each kind of piece.

import type { ReactNode } from "react";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { Shapes } from "../../../ui/shapes.tsx";
import { BLOCK_FACE, blockShapes } from "./block-shapes.ts";
import { panelShapes } from "./panel-shapes.ts";

const PIECES = {
  panel: panelShapes(1, "plain"),
  clearing: panelShapes(4, "startled"),
  block: [...blockShapes(), ...BLOCK_FACE],
};

export function Legend(): ReactNode {
  const t = useText();
  const entries = typedEntries(PIECES).map(([name, shapes]) => ({
    name: t(`piece.${name}`),
    about: t(`about.${name}`),
    picture: (
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <Shapes shapes={shapes} fillRule="evenodd" />
      </svg>
    ),
  }));
  return <LegendList entries={entries} />;
}

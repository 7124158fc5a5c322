// The legend in the help of Chain Shot: a group, and a gem that is alone.

import type { ReactNode } from "react";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { groupAt, positionOf } from "../rules/position.ts";
import { StaticBoard } from "./art/gem-case.tsx";

/** The columns of each example. The group of the bottom left gem is lit. */
const EXAMPLES = [
  {
    name: "group",
    columns: [
      [0, 0],
      [0, 2],
    ],
  },
  {
    name: "alone",
    columns: [
      [3, 1],
      [4, 3],
    ],
  },
] as const;

export function Legend(): ReactNode {
  const t = useText();
  const entries = EXAMPLES.map(({ name, columns }) => {
    const position = positionOf(columns);
    const state = { position, width: 2, height: 2, moves: [] };
    const highlighted = groupAt(position, { row: 0, column: 0 });
    return {
      name: t(`legend.${name}`),
      about: t(`legend.${name}About`),
      picture: <StaticBoard state={state} highlighted={highlighted} label={t("board")} />,
    };
  });
  return <LegendList entries={entries} />;
}

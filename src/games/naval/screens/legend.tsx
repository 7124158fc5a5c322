// The legend in Naval Battle's help: a picture and an explanation of each mark, weapon and trap.

import type { ReactNode } from "react";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { ITEM_KINDS } from "../rules/pieces.ts";
import { Fire, PieceIcon, Splash, Token } from "./art.tsx";

export function Legend(): ReactNode {
  const t = useText();
  const tokens = (["missile", ...ITEM_KINDS] as const).map((kind) => ({
    name: t(`piece.${kind}`),
    about: t(`about.${kind}`),
    picture: (
      <PieceIcon>
        <Token kind={kind} />
      </PieceIcon>
    ),
  }));
  const marks = [
    {
      name: t("history.miss"),
      about: t("about.miss"),
      picture: (
        <PieceIcon>
          <Splash />
        </PieceIcon>
      ),
    },
    {
      name: t("history.hit", { count: 1 }),
      about: t("about.hit"),
      picture: (
        <PieceIcon>
          <Fire />
        </PieceIcon>
      ),
    },
  ];
  return <LegendList entries={[...marks, ...tokens]} />;
}

import type { ReactNode } from "react";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { ITEM_KINDS } from "../rules/pieces.ts";
import { Fire, Specimen, Splash, Token } from "./art.tsx";

export function Legend(): ReactNode {
  const t = useText();
  const tokens = (["missile", ...ITEM_KINDS] as const).map((kind) => ({
    name: t(`piece.${kind}`),
    about: t(`about.${kind}`),
    picture: (
      <Specimen>
        <Token kind={kind} />
      </Specimen>
    ),
  }));
  const marks = [
    {
      name: t("history.miss"),
      about: t("about.miss"),
      picture: (
        <Specimen>
          <Splash />
        </Specimen>
      ),
    },
    {
      name: t("history.hit", { count: 1 }),
      about: t("about.hit"),
      picture: (
        <Specimen>
          <Fire />
        </Specimen>
      ),
    },
  ];
  return <LegendList entries={[...marks, ...tokens]} />;
}

// The legend in Naval Battle's help: a picture and an explanation of each mark, weapon and trap.

import "./setup.css";
import type { ReactNode } from "react";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { ITEM_KINDS } from "../rules/pieces.ts";
import { Sprite, Token } from "./art/sprite.tsx";
import { Fire } from "./sea/pieces.tsx";

const onWater = (mark: ReactNode): ReactNode => <span className="naval-sample">{mark}</span>;

export function Legend(): ReactNode {
  const t = useText();
  const marks = [
    { name: t("history.miss"), about: t("about.miss"), picture: onWater(<Sprite name="miss" />) },
    { name: t("history.hit", { count: 1 }), about: t("about.hit"), picture: onWater(<Fire />) },
  ];
  const tokens = (["missile", ...ITEM_KINDS] as const).map((kind) => ({
    name: t(`piece.${kind}`),
    about: t(`about.${kind}`),
    picture: <Token kind={kind} />,
  }));
  return <LegendList entries={[...marks, ...tokens]} />;
}

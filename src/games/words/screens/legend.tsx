// The legend in the help of Hidden Words: pictures of a word's path, a diagonal step and the Qu die.

import type { ReactNode } from "react";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { LegendList } from "../../../ui/legend.tsx";
import { useText } from "../../../ui/locale.ts";
import { DiceTray } from "./art/tray.tsx";

export function Legend(): ReactNode {
  const t = useText();
  const pictures = {
    path: <DiceTray tray={[..."aert"]} path={[0, 2, 3]} />,
    diagonal: <DiceTray tray={[..."aert"]} path={[1, 2]} />,
    qu: <DiceTray tray={["qu"]} />,
  };
  return (
    <LegendList
      entries={typedEntries(pictures).map(([name, picture]) => ({
        name: t(`legend.${name}`),
        about: t(`legend.${name}About`),
        picture,
      }))}
    />
  );
}

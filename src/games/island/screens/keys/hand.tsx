// An explorer's keys, in one pile for each element. Keys whose artefact is already taken are faded.

import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { useText } from "../../../../ui/locale.ts";
import { ELEMENTS } from "../../rules/island.ts";
import { handOf, type Position } from "../../rules/keys/state.ts";
import { KeyFace } from "../art/pieces.tsx";
import { Fan } from "../fan.tsx";

export function Hand({ position, seat }: { readonly position: Position; readonly seat: Seat }): ReactNode {
  const t = useText();
  const hand = handOf(position, seat);
  const held = ELEMENTS.filter((element) => hand[element] > 0).map((element) => ({
    id: `${element}/${hand[element]}`,
    label: t("board.held", { key: t(`key.${element}`), number: hand[element] }),
    face: <KeyFace element={element} />,
    spare: position.island.taken.includes(element),
    count: hand[element],
  }));
  return <Fan cards={held} empty={t("board.noKey")} />;
}

// An explorer's hand under the Cards rules.

import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { Card } from "../../rules/cards/decks.ts";
import { CardFace } from "../art/pieces.tsx";
import { Fan } from "../fan.tsx";

interface HandProps {
  readonly cards: readonly Card[];
  /** The cards that are of no more use, which are shown faded. */
  readonly spare?: readonly Card[];
}

export function Hand({ cards, spare = [] }: HandProps): ReactNode {
  const t = useText();
  const held = cards.map((card, index) => ({
    id: `${card}/${index - cards.indexOf(card)}`,
    label: t(`card.${card}`),
    face: <CardFace card={card} />,
    spare: spare.includes(card),
  }));
  return <Fan cards={held} empty={t("board.noCard")} />;
}

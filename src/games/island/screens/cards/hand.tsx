// An explorer's hand of cards and role badge, as shown in the team panel under the Cards rules.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Icon } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { Card } from "../../rules/cards/decks.ts";
import type { Role } from "../../rules/cards/roles.ts";
import { CARD_ICONS, ROLE_ICONS } from "./icons.ts";

interface HandProps {
  readonly cards: readonly Card[];
  /** The cards that are of no more use, which are shown faded. */
  readonly spare?: readonly Card[];
}

export function Hand({ cards, spare = [] }: HandProps): ReactNode {
  const t = useText();
  return (
    <div className="island-hand island-cards">
      {cards.length === 0 && <span className="soft">{t("board.noCard")}</span>}
      {cards.map((card, index) => (
        <span
          key={`${card}/${index - cards.indexOf(card)}`}
          className={clsx(`island-key island-${card} pop`, spare.includes(card) && "spare")}
          role="img"
          aria-label={t(`card.${card}`)}
          title={t(`card.${card}`)}
        >
          <Icon path={CARD_ICONS[card]} />
        </span>
      ))}
    </div>
  );
}

export function RoleBadge({ of: role }: { readonly of: Role }): ReactNode {
  const t = useText();
  return (
    <span className="pill island-role" title={t(`power.${role}`)}>
      <Icon path={ROLE_ICONS[role]} />
      <span>{t(`role.${role}`)}</span>
    </span>
  );
}

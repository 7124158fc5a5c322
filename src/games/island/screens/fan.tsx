// Cards or keys, fanned out as in a hand.

import "./fan.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";

export interface HeldCard {
  /** Stays the same while the card is held, so that only a new card is animated. */
  readonly id: string;
  readonly label: string;
  readonly face: ReactNode;
  /** Whether it is of no more use, in which case it is faded. */
  readonly spare: boolean;
  /** How many there are in its pile. */
  readonly count?: number;
}

/** `empty` names a hand that has nothing in it. */
export function Fan({ cards, empty }: { readonly cards: readonly HeldCard[]; readonly empty: string }): ReactNode {
  return (
    <div className="island-hand">
      {cards.length === 0 && <span className="island-no-card" role="img" aria-label={empty} title={empty} />}
      {cards.map(({ id, label, face, spare, count = 1 }, index) => {
        const offset = index - (cards.length - 1) / 2;
        const style = { "--offset": offset };
        return (
          <span
            key={id}
            className={clsx("island-held", spare && "spare")}
            style={style}
            role="img"
            aria-label={label}
            title={label}
            data-count={count > 1 ? count : undefined}
          >
            {face}
          </span>
        );
      })}
    </div>
  );
}

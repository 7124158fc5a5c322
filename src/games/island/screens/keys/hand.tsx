import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { Icon } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import { ELEMENTS } from "../../rules/island.ts";
import { handOf, type Position } from "../../rules/keys/state.ts";
import { ELEMENT_ICONS } from "../art.tsx";

/**
 * Shows an explorer's keys in the team panel, in one pile per element. Keys whose artefact is already taken are faded.
 */
export function Hand({ position, seat }: { readonly position: Position; readonly seat: Seat }): ReactNode {
  const t = useText();
  const hand = handOf(position, seat);
  const held = ELEMENTS.filter((element) => hand[element] > 0);
  return (
    <div className="island-hand">
      {held.length === 0 && <span className="soft">{t("board.noKey")}</span>}
      {held.map((element) => {
        const label = t("board.held", { key: t(`key.${element}`), number: hand[element] });
        return (
          <span
            key={`${element}/${hand[element]}`}
            className={clsx(`island-key island-${element} pop`, position.island.taken.includes(element) && "spare")}
            role="img"
            aria-label={label}
            title={label}
            data-count={hand[element] > 1 ? hand[element] : undefined}
          >
            <Icon path={ELEMENT_ICONS[element]} />
          </span>
        );
      })}
    </div>
  );
}

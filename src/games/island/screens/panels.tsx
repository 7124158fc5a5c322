// Small panels of Sunken Island's match screen: the artefacts collected, and the turn with its actions left.

import "./panels.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { ACTIONS_PER_TURN, ELEMENTS, type Island } from "../rules/island.ts";
import { Medallion } from "./art/pieces.tsx";

export function Artefacts({ island }: { readonly island: Island }): ReactNode {
  const t = useText();
  return (
    <div className="island-artefacts">
      {ELEMENTS.map((element) => {
        const saved = island.taken.includes(element);
        const params = { artefact: t(`artefact.${element}`) };
        const label = saved ? t("board.saved", params) : t("board.unsaved", params);
        return (
          <span
            key={element}
            className={saved ? "saved" : "unsaved"}
            data-artefact={element}
            role="img"
            aria-label={label}
            title={label}
          >
            <Medallion element={element} />
            {saved && <Icon path={UI_ICONS.check} />}
          </span>
        );
      })}
    </div>
  );
}

function ActionsLeft({ count }: { readonly count: number }): ReactNode {
  const label = useText()("board.actionsLeft", { count });
  return (
    <span className="island-actions-left" role="img" aria-label={label} title={label}>
      {Array.from({ length: ACTIONS_PER_TURN }, (_, action) => (
        <i key={action} className={clsx(action >= count && "spent")} />
      ))}
    </span>
  );
}

/** The turn's number is shown because the score and the ladder's stars count turns. */
export function TurnStatus({ turn, actionsLeft }: Readonly<Record<"turn" | "actionsLeft", number>>): ReactNode {
  const t = useText();
  return (
    <div className="island-turn">
      <small>{t("board.turn", { turn })}</small>
      <ActionsLeft count={actionsLeft} />
    </div>
  );
}

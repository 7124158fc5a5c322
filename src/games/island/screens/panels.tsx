import "./panels.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { useText } from "../../../ui/wording.ts";
import { ACTIONS_PER_TURN, ELEMENTS, type Island } from "../rules/island.ts";
import { Artefact, Pawn, Piece } from "./art.tsx";

interface TeamProps {
  readonly names: readonly string[];
  readonly active: Seat | undefined;
  readonly renderHand: (seat: Seat) => ReactNode;
}

export function Team({ names, active, renderHand }: TeamProps): ReactNode {
  const t = useText();
  return (
    <ul className="island-team" aria-label={t("board.team")}>
      {names.map((name, seat) => (
        <li key={seat} className={clsx("card", seat === active && "current")} aria-current={seat === active}>
          <Piece>
            <Pawn seat={seat} />
          </Piece>
          <b className="clipped">{name}</b>
          {renderHand(seat)}
        </li>
      ))}
    </ul>
  );
}

export function Artefacts({ island }: { readonly island: Island }): ReactNode {
  const t = useText();
  return (
    <div className="island-artefacts">
      {ELEMENTS.map((element) => {
        const saved = island.taken.includes(element);
        const facts = { artefact: t(`artefact.${element}`) };
        const label = saved ? t("board.saved", facts) : t("board.unsaved", facts);
        return (
          <span
            key={`${element}/${saved}`}
            className={saved ? "pop" : "unsaved"}
            role="img"
            aria-label={label}
            title={label}
          >
            <Piece>
              <Artefact element={element} />
            </Piece>
          </span>
        );
      })}
    </div>
  );
}

export function ActionsLeft({ count }: { readonly count: number }): ReactNode {
  const label = useText()("board.actionsLeft", { count });
  return (
    <span className="island-actions-left" role="img" aria-label={label}>
      <b>{label}</b>
      {Array.from({ length: ACTIONS_PER_TURN }, (_, action) => (
        <i key={action} className={clsx(action >= count && "spent")} />
      ))}
    </span>
  );
}

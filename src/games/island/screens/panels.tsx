// Small panels of Sunken Island's match screen: the team, the artefacts collected, and the actions left.

import "./panels.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import type { SaidEvent } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ACTIONS_PER_TURN, ELEMENTS, type Island } from "../rules/island.ts";
import { Artefact, Pawn, Piece } from "./art.tsx";

const SPEECH_MS = 4500;

interface TeamProps extends MatchProps<SunkenIsland> {
  readonly active: Seat | undefined;
  /** Renders what follows an explorer's name, such as their hand. */
  readonly renderSeat: (seat: Seat) => ReactNode;
}

/** Returns what a team-mate has just said, for long enough to read it. */
function useSpeech(client: MatchClient<SunkenIsland>): SaidEvent | undefined {
  const [said, setSaid] = useState<SaidEvent>();
  useNewEvents(client, (events) => setSaid(events.findLast((event) => event.type === "said") ?? said));
  useEffect(() => {
    if (!said) return undefined;
    const timer = setTimeout(() => setSaid(undefined), SPEECH_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return said;
}

export function Team({ client, active, renderSeat }: TeamProps): ReactNode {
  const t = useText();
  const said = useSpeech(client);
  return (
    <ul className="island-team" aria-label={t("board.team")}>
      {client.names.map((name, seat) => (
        <li key={seat} className={clsx("card", seat === active && "current")} aria-current={seat === active}>
          <Piece>
            <Pawn seat={seat} />
          </Piece>
          <b className="clipped">{name}</b>
          {renderSeat(seat)}
          {said?.seat === seat && <p className="island-speech">{client.narrate(said)[0]?.text}</p>}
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
        const params = { artefact: t(`artefact.${element}`) };
        const label = saved ? t("board.saved", params) : t("board.unsaved", params);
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

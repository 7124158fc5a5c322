// The card in which a character of the campaign speaks: a picture, a name, a line of dialogue and buttons.

import "./dialogue-card.css";
import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { Waypoint } from "./progress.ts";

interface DialogueCardProps {
  readonly waypoint: Waypoint;
  readonly picture: ReactNode;
  readonly line: string;
  readonly note?: string | undefined;
  readonly goals?: ReactNode;
  /** The buttons and links under the dialogue. */
  readonly children?: ReactNode;
}

export function DialogueCard({ waypoint, picture, line, note, goals, children }: DialogueCardProps): ReactNode {
  const t = useText();
  return (
    <section className="card panels-dialogue">
      {picture}
      <div className="panels-speaker">
        <h2>{t(`campaign.${waypoint}.name`)}</h2>
        <p className="caption">{t(`campaign.${waypoint}.place`)}</p>
      </div>
      <div className="panels-lines" aria-live="polite">
        <p>{line}</p>
        {note && <p className="soft">{note}</p>}
        {goals}
      </div>
      <div className="panels-dialogue-actions">{children}</div>
    </section>
  );
}

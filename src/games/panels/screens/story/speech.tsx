import "./speech.css";
import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { Stop } from "./progress.ts";

interface SpeechProps {
  readonly stop: Stop;
  readonly picture: ReactNode;
  readonly line: string;
  readonly note?: string | undefined;
  /** The ways on. */
  readonly children?: ReactNode;
}

export function Speech({ stop, picture, line, note, children }: SpeechProps): ReactNode {
  const t = useText();
  return (
    <section className="card panels-speech">
      {picture}
      <div className="panels-speaker">
        <h2>{t(`tale.${stop}.name`)}</h2>
        <p className="caption">{t(`tale.${stop}.place`)}</p>
      </div>
      <div className="panels-lines" aria-live="polite">
        <p>{line}</p>
        {note && <p className="soft">{note}</p>}
      </div>
      <div className="panels-ways">{children}</div>
    </section>
  );
}

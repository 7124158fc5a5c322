// The sidebar of Sunken Island's match screen: the artefacts, the tide, the tiles in danger, and the history.

import "./sidebar.css";
import cards from "game-icon:card-draw";
import { type ReactNode, useState } from "react";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { Button } from "../../../ui/button.tsx";
import { SpeechBubble } from "../../../ui/characters/speech-bubble.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { History, HistoryButton, HistoryText } from "../../../ui/history.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { Shapes } from "../../../ui/shapes.tsx";
import { criticalTiles } from "../rules/flooding.ts";
import { type Island, tileAt } from "../rules/island.ts";
import { Piece } from "./art/pieces.tsx";
import { WAVE } from "./art/treasures.ts";
import { Artefacts } from "./panels.tsx";

/** What a rule set shows beside the island. */
export interface SidebarInfo {
  /** The tide in words, in a few signs for a small button, and as a share of the gauge. */
  readonly tide: { readonly text: string; readonly short: string; readonly level: number };
  /** Shown directly on a large screen, and in a dialog on a small one. */
  readonly summary: ReactNode;
  /** Shown only in the dialog. */
  readonly details?: ReactNode;
  /** A line shown on a small screen, where the team panel has no room for it. */
  readonly reminder?: string;
}

interface SidebarProps extends SidebarInfo {
  readonly island: Island;
  readonly names: readonly string[];
  readonly history: readonly HistoryLine[];
  /** Who is speaking, and what they say, for screens on which the team panel has no room for a bubble. */
  readonly speech: { readonly portrait: ReactNode; readonly text: string } | undefined;
  readonly onPoint: (line: HistoryLine | undefined) => void;
}

export function Sidebar({ island, names, history, speech, onPoint, tide, ...info }: SidebarProps): ReactNode {
  const { t, language } = useLocale();
  const [tideOpen, setTideOpen] = useState(false);
  const places = criticalTiles(island).map((cell) => t(`the.${tileAt(island, cell).place}`));
  const danger = places.length > 0 && (
    <p className="island-danger">
      {t("board.danger", { place: new Intl.ListFormat(language, { type: "disjunction" }).format(places) })}
    </p>
  );
  const latest = history.findLast(({ turn }) => turn === undefined);
  const news = info.reminder ?? (latest ? <HistoryText line={latest} names={names} /> : t("tagline"));
  return (
    <div className="island-sidebar">
      <section className="card island-goal">
        <h2 className="caption">{t("board.artefacts")}</h2>
        <Artefacts island={island} />
      </section>
      <section className="card island-sea-state">
        <div className="spread">
          <h2 className="caption">{tide.text}</h2>
          {info.details && (
            <Button hotkey="I" icon={cards} label={t("board.details")} onClick={() => setTideOpen(true)} />
          )}
        </div>
        {info.summary}
        {danger}
      </section>
      <Button className="island-flood-rate" label={tide.text} onClick={() => setTideOpen(true)}>
        <i style={{ scale: `${tide.level} 1` }} />
        <Piece>
          <Shapes shapes={WAVE} />
        </Piece>
        <b className="long">{tide.text}</b>
        <b className="short">{tide.short}</b>
      </Button>
      <HistoryButton lines={history} names={names} onPoint={onPoint} />
      <div className="island-news">
        {speech ? (
          <>
            {speech.portrait}
            <SpeechBubble text={speech.text} />
          </>
        ) : (
          danger || <p className="island-latest">{news}</p>
        )}
      </div>
      <section className="card island-log">
        <h2 className="caption">{t("ui.history")}</h2>
        <History lines={history} names={names} onPoint={onPoint} />
      </section>
      {tideOpen && (
        <Dialog title={tide.text} onClose={() => setTideOpen(false)}>
          <Artefacts island={island} />
          {danger}
          {info.summary}
          {info.details}
        </Dialog>
      )}
    </div>
  );
}

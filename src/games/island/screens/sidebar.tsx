// The sidebar of Sunken Island's match screen: artefacts, flood rate, tiles in danger, and the history.

import "./sidebar.css";
import { type ReactNode, useState } from "react";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { History, HistoryButton, HistoryText } from "../../../ui/history.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { criticalTiles } from "../rules/flooding.ts";
import { type Island, tileAt } from "../rules/island.ts";
import { Artefacts } from "./panels.tsx";

const LATEST_LINES = 3;

/** What a rule set shows beside the island. */
export interface SidebarInfo {
  readonly floods: number;
  /** The text for the water level, under a rule set that has one. It replaces the number of floods. */
  readonly water?: string;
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
  readonly onPoint: (line: HistoryLine | undefined) => void;
}

export function Sidebar({
  island,
  names,
  history,
  onPoint,
  floods,
  water,
  summary,
  details,
  reminder,
}: SidebarProps): ReactNode {
  const { t, language } = useLocale();
  const [open, setOpen] = useState(false);
  const floodRate = water ?? t("board.floods", { count: floods });
  const places = criticalTiles(island).map((cell) => t(`the.${tileAt(island, cell).place}`));
  const danger = places.length > 0 && (
    <p className="tone-bad">
      <b>{t("board.danger", { place: new Intl.ListFormat(language, { type: "disjunction" }).format(places) })}</b>
    </p>
  );
  const latest = history.filter(({ turn }) => turn === undefined).slice(-LATEST_LINES);
  return (
    <div className="island-sidebar">
      <section className="card island-goal">
        <h2 className="caption">{t("board.artefacts")}</h2>
        <Artefacts island={island} />
        <h2 className="caption">{floodRate}</h2>
        {summary}
        {danger}
        {details && (
          <Button hotkey="I" onClick={() => setOpen(true)}>
            {t("board.details")}
          </Button>
        )}
      </section>
      <Button className="island-flood-rate" onClick={() => setOpen(true)}>
        {floodRate}
      </Button>
      <section className="card island-log">
        <h2 className="caption">{t("ui.history")}</h2>
        <History lines={history} names={names} onPoint={onPoint} />
      </section>
      <HistoryButton lines={history} names={names} onPoint={onPoint} />
      <div className="island-latest">
        {danger}
        {reminder && <p>{reminder}</p>}
        {latest.reverse().map((line) => (
          <p key={history.indexOf(line)} className="clipped">
            <HistoryText line={line} names={names} />
          </p>
        ))}
      </div>
      {open && (
        <Dialog title={floodRate} onClose={() => setOpen(false)}>
          <Artefacts island={island} />
          {danger}
          {summary}
          {details}
        </Dialog>
      )}
    </div>
  );
}

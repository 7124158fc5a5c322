// Shows a match's history, the list of its narrated events: inline, in a dialog or in a card.

import "./history.css";
import scroll from "game-icon:scroll-unfurled";
import { memo, type ReactNode, useState } from "react";
import type { HistoryLine } from "../kernel/narrator.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { useText } from "./locale.ts";

interface HistoryProps {
  readonly lines: readonly HistoryLine[];
  readonly names: readonly string[];
  /** Called with the line under the pointer or the focus, so that the board can highlight its cells. */
  readonly onPoint?: (line: HistoryLine | undefined) => void;
}

export function HistoryText({
  line,
  names,
}: {
  readonly line: HistoryLine;
  readonly names: readonly string[];
}): ReactNode {
  return (
    <>
      {line.who !== undefined && <b className="history-who wraps">{line.whoName ?? names[line.who]}</b>}{" "}
      {line.where && <span className="pill">{line.where}</span>}{" "}
      <span className={line.tone ? `history-text tone-${line.tone}` : "history-text soft"}>{line.text}</span>
    </>
  );
}

/**
 * Lists the newest line first. The list is one stop for the Tab key, and the arrow keys move between its lines. It is
 * memoised, since a board is drawn again at every move of the pointer.
 */
export const History = memo(function History({ lines, names, onPoint }: HistoryProps): ReactNode {
  const t = useText();
  if (lines.length === 0) return <p className="soft">{t("ui.noHistory")}</p>;
  const rows = lines.map((line, index) => (
    <li
      key={index}
      tabIndex={index === lines.length - 1 ? 0 : -1}
      onPointerEnter={() => onPoint?.(line)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onPoint?.(undefined)}
      onFocus={() => onPoint?.(line)}
      onBlur={() => onPoint?.(undefined)}
      onKeyDown={(event) => {
        if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
        event.preventDefault();
        const next = event.currentTarget[event.key === "ArrowDown" ? "nextElementSibling" : "previousElementSibling"];
        if (next instanceof HTMLElement) next.focus();
      }}
    >
      {line.turn !== undefined && <span className="history-turn soft">{line.turn}</span>}
      <HistoryText line={line} names={names} />
    </li>
  ));
  return (
    <ol className="history" aria-label={t("ui.history")}>
      {rows.reverse()}
    </ol>
  );
});

/**
 * Opens the history in a dialog, for a small screen. A tapped line stays highlighted on the board once the dialog
 * closes.
 */
export function HistoryButton({ lines, names, onPoint }: HistoryProps): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="history-button" icon={scroll} label={t("ui.history")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("ui.history")} onClose={() => setOpen(false)}>
          <History lines={lines} names={names} onPoint={(line) => line && onPoint?.(line)} />
        </Dialog>
      )}
    </>
  );
}

/** The whole history of a finished match. */
export function HistoryCard(props: HistoryProps): ReactNode {
  const t = useText();
  return (
    <section className="card stack history-card">
      <h2 className="caption">{t("ui.history")}</h2>
      <History {...props} />
    </section>
  );
}

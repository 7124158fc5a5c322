import { type ReactNode, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { formatRefusal } from "../../../../kernel/language.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { PuzzleNote } from "../../rules/puzzles/puzzle-set.ts";

/**
 * A button that opens a puzzle's advice and warnings in a dialog, since a phone has no room for them beside the board.
 * It is not shown for a puzzle that has none.
 */
export function NotesButton({ note: { help, warnings = [] } }: { readonly note: PuzzleNote }): ReactNode {
  const t = useText();
  const button = useRef<HTMLButtonElement>(null);
  // The dialog is rendered outside the board, whose styles would otherwise reach into it.
  const [dialogParent, setDialogParent] = useState<Element | null>();
  if (!help && warnings.length === 0) return null;
  return (
    <>
      <Button
        ref={button}
        className="panels-notes"
        // A click must not focus the button, because Space and Enter would then press it and not swap.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setDialogParent(button.current?.closest("main"))}
      >
        {help ? t("puzzles.notes") : t("puzzles.ignored", { count: warnings.length })}
      </Button>
      {dialogParent &&
        createPortal(
          <Dialog title={t("puzzles.notesTitle")} onClose={() => setDialogParent(null)}>
            {warnings.map((warning, index) => (
              <p key={index} className="panels-note tone-warm">
                {formatRefusal(warning, t)}
              </p>
            ))}
            {help && <p className="panels-note">{help}</p>}
          </Dialog>,
          dialogParent,
        )}
    </>
  );
}

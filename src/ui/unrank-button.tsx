// A button for an action that leaves the match unranked, such as a hint or a marked undo.

import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";
import { useText } from "./locale.ts";

interface UnrankButtonProps extends Omit<ComponentProps<typeof Button>, "ref"> {
  /** True when a press would cost the match its rank. */
  readonly unranks: boolean | undefined;
  /** The label of the dialog's button that goes ahead. */
  readonly confirmLabel: string;
  readonly onClick: () => void;
}

/** Asks for confirmation while the match is still ranked. */
export function UnrankButton({ unranks, confirmLabel, onClick, ...props }: UnrankButtonProps): ReactNode {
  const t = useText();
  const button = useRef<HTMLButtonElement>(null);
  // The dialog is rendered outside the game's toolbar, whose styles for buttons would otherwise reach into it.
  const [dialogParent, setDialogParent] = useState<Element | null>();
  return (
    <>
      <Button
        {...props}
        ref={button}
        onClick={unranks ? () => setDialogParent(button.current?.closest("main")) : onClick}
      />
      {dialogParent &&
        createPortal(
          <ConfirmDialog
            title={t("ui.unrank.title")}
            text={t("ui.unrank.text")}
            action={confirmLabel}
            cancelLabel={t("ui.unrank.stay")}
            onConfirm={() => props.disabled || onClick()}
            onClose={() => setDialogParent(null)}
          />,
          dialogParent,
        )}
    </>
  );
}

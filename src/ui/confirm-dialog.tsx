// A dialog that asks for confirmation before an action that cannot be undone.

import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { useText } from "./locale.ts";

interface ConfirmDialogProps {
  readonly title: string;
  /** What would be lost. */
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  /** The label of the button that backs out. By default it is "Cancel". */
  readonly cancelLabel?: string;
  /** The action deletes something. */
  readonly danger?: boolean;
  readonly onConfirm: () => void;
  /** Called once the dialog has closed, whatever the answer. */
  readonly onClose: () => void;
}

/** Open for as long as it is rendered. */
export function ConfirmDialog({
  title,
  text,
  action,
  cancelLabel,
  danger,
  onConfirm,
  onClose,
}: ConfirmDialogProps): ReactNode {
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  // The browser closes the dialog, rather than Preact removing it, so that the focus goes back to where it was.
  const close = (): void => dialog.current?.close();
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <Dialog ref={dialog} title={title} onClose={onClose}>
      <p>{text}</p>
      <Button primary className={danger ? "danger" : undefined} onClick={confirm}>
        {action}
      </Button>
      <Button onClick={close}>{cancelLabel ?? t("ui.cancel")}</Button>
    </Dialog>
  );
}

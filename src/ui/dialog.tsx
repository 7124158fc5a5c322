import "./dialog.css";
import { clsx } from "clsx";
import { type ReactNode, type RefObject, useEffect, useId, useRef } from "react";
import { Button } from "./button.tsx";
import { UI_ICONS } from "./icon.tsx";
import { useText } from "./locale.ts";

interface DialogProps {
  readonly ref?: RefObject<HTMLDialogElement | null>;
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The native `<dialog>` traps the focus and closes on Escape. */
export function Dialog({ ref, title, wide, onClose, children }: DialogProps): ReactNode {
  const t = useText();
  const ownRef = useRef<HTMLDialogElement>(null);
  const dialog = ref ?? ownRef;
  const titleId = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, [dialog]);
  return (
    <dialog
      ref={dialog}
      className={clsx("dialog card", wide && "wide")}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <div className="spread">
        <h2 id={titleId}>{title}</h2>
        <Button icon={UI_ICONS.close} label={t("ui.close")} onClick={() => dialog.current?.close()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

// Accepts a match or a backup that is dropped on any page, and opens the dialog that loads it.

import "./file-drop.css";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ErrorBoundary } from "../../../ui/error-boundary.tsx";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { createStore, useStore } from "../../../ui/store.ts";
import { AllTexts } from "../../shell/language.ts";

const LoadDialog = lazy(() => import("./load-dialog.tsx"));

/** The file being loaded. Each has a new `key`, so that the same file can be loaded twice. */
const openedFile = createStore<{ readonly file: File; readonly key: number } | undefined>(undefined);

/** Loads a match or a backup, and shows the result in a dialog. */
export function openFile(file: File): void {
  openedFile.set({ file, key: (openedFile.get()?.key ?? 0) + 1 });
}

const close = (): void => openedFile.set(undefined);

/**
 * Shown when the code that reads files fails to load, as it does offline before the site is cached. Only a reload
 * fetches it again.
 */
function LoadFailure(): ReactNode {
  const t = useText();
  return (
    <Dialog title={t("files.refused")} onClose={close}>
      <p role="alert">{t("error.failedAbout")}</p>
      <Button primary onClick={() => location.reload()}>
        {t("error.reload")}
      </Button>
    </Dialog>
  );
}

/** Handles a file that is dropped on the window or passed to `openFile`. */
export function FileDrop(): ReactNode {
  const t = useText();
  const current = useStore(openedFile);
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const dropped = event.dataTransfer.files[0];
      if (event.type === "drop" && dropped) openFile(dropped);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return (
    <Suspense>
      {hovering && (
        <div className="file-drop">
          <p className="card notice-card stack">
            <Icon path={UI_ICONS.upload} />
            <b>{t("files.drop")}</b>
          </p>
        </div>
      )}
      {current && (
        <ErrorBoundary key={current.key} fallback={<LoadFailure />}>
          <AllTexts />
          <LoadDialog file={current.file} onClose={close} />
        </ErrorBoundary>
      )}
    </Suspense>
  );
}

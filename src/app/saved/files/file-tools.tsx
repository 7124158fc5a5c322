// The "Files" card of the "My games" page: load a match, back up everything, restore a backup.

import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { openFile } from "./file-drop.tsx";

export function FileTools(): ReactNode {
  const t = useText();
  const [progress, setProgress] = useState<number>();
  const [done, setDone] = useState<{ saved: number; damaged: number; files: number } | "failed">();
  const start = async (): Promise<void> => {
    setProgress(0);
    const backingUp = import("./backup.ts").then(({ backUp }) => backUp((at, total) => setProgress(at / total)));
    setDone(await backingUp.catch(() => "failed" as const));
    setProgress(undefined);
  };
  return (
    <section className="card stack saved-files">
      <h2 className="caption">{t("files.title")}</h2>
      <p className="soft">{t("files.about")}</p>
      <FileButton onFile={openFile}>{t("files.load")}</FileButton>
      <Button icon={UI_ICONS.download} disabled={progress !== undefined} onClick={start}>
        {t("files.backUp")}
      </Button>
      <FileButton onFile={openFile}>{t("files.restore")}</FileButton>
      {progress !== undefined && <progress aria-label={t("files.backUp")} value={progress} />}
      <p role="status" hidden={!done}>
        {done === "failed" && t("error.failed")}
        {typeof done === "object" && t("files.backedUp", { count: done.saved })}{" "}
        {typeof done === "object" && done.files > 1 && t("files.several", { files: done.files })}{" "}
        {typeof done === "object" && done.damaged > 0 && t("files.leftOut", { count: done.damaged })}
      </p>
    </section>
  );
}

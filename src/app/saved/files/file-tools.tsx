import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { SIGNS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { offerFile } from "./file-drop.tsx";

export function FileTools(): ReactNode {
  const t = useText();
  const [progress, setProgress] = useState<number>();
  const [done, setDone] = useState<{ kept: number; damaged: number; files: number } | "failed">();
  const start = async (): Promise<void> => {
    setProgress(0);
    const backingUp = import("./backup.ts").then(({ backUp }) => backUp((at, total) => setProgress(at / total)));
    setDone(await backingUp.catch(() => "failed" as const));
    setProgress(undefined);
  };
  return (
    <section className="card stack library-files">
      <h2 className="caption">{t("files.title")}</h2>
      <p className="soft">{t("files.about")}</p>
      <FileButton onFile={offerFile}>{t("files.load")}</FileButton>
      <Button icon={SIGNS.download} disabled={progress !== undefined} onClick={start}>
        {t("files.backUp")}
      </Button>
      <FileButton onFile={offerFile}>{t("files.restore")}</FileButton>
      {progress !== undefined && <progress aria-label={t("files.backUp")} value={progress} />}
      <p role="status" hidden={!done}>
        {done === "failed" && t("error.failed")}
        {typeof done === "object" && t("files.backedUp", { count: done.kept })}{" "}
        {typeof done === "object" && done.files > 1 && t("files.several", { files: done.files })}{" "}
        {typeof done === "object" && done.damaged > 0 && t("files.leftOut", { count: done.damaged })}
      </p>
    </section>
  );
}

// Tells a player how their dice file or word list was read, so that they can see a mistake and put it right.

import type { ReactNode } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { ListLayout } from "../../files/word-layout.ts";
import type { FileKind, ImportResult } from "./import-worker.ts";

interface ImportReportProps {
  readonly kind: FileKind;
  readonly imported: ImportResult;
  /** Reads the file again, in another layout. */
  readonly onLayout: (layout: ListLayout) => void;
}

/** The report, with a button to read a word list again in another layout. */
export function ImportReport({
  kind,
  imported: { files, skipped, examples, firstWords, layout, hasPhrases },
  onLayout,
}: ImportReportProps): ReactNode {
  const t = useText();
  const what = files.map(({ count }) => t(`own.${kind}.count`, { count })).join(", ");
  return (
    <>
      <p>
        {t("own.read", { what })} {files.length > 1 && t("own.dice.sets")}{" "}
        {firstWords && t("own.list.firstWords", { words: firstWords.join(", ") })}
      </p>
      {skipped > 0 && <p>{t(`own.${kind}.skipped`, { count: skipped, examples: examples?.join(", ") })}</p>}
      {layout === "hunspell" && <p className="tone-warm">{t("own.list.hunspell")}</p>}
      {(layout === "first" || layout === "all" || (layout === "lines" && hasPhrases)) && (
        <div className="spread">
          <p>{t(`own.list.layout.${layout}`)}</p>
          <Button onClick={() => onLayout(layout === "all" ? "first" : "all")}>
            {t(`own.list.otherLayout.${layout}`)}
          </Button>
        </div>
      )}
    </>
  );
}

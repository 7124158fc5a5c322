// The dialog that loads a match or a backup from a file, and shows the progress and the result.

import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { formatRefusal } from "../../../kernel/language.ts";
import { fail } from "../../../kernel/result.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { useQuery } from "../../../ui/query.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { localeFor } from "../../shell/language.ts";
import { MatchTitle } from "../match-title.tsx";
import { loadFile } from "./load-file.ts";

interface LoadDialogProps {
  /** Read once, when the dialog mounts. */
  readonly file: File;
  readonly onClose: () => void;
}

export default function LoadDialog({ file, onClose }: LoadDialogProps): ReactNode {
  const { t, language } = useLocale();
  const [progress, setProgress] = useState<number>();
  const { data: loaded } = useQuery({
    queryKey: ["load-file", useId()],
    queryFn({ signal }) {
      const onProgress = (done: number, total: number): void => {
        // Closing the dialog stops the work.
        signal.throwIfAborted();
        setProgress(done / total);
      };
      return loadFile(file, onProgress).catch(() => fail({ code: "file-unreadable" }));
    },
  });
  const match = loaded?.ok && "match" in loaded.value ? loaded.value.match : undefined;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!match?.result) return;
    navigate(ADDRESS.replay(match.game, match.id));
    close();
  }, [match]);

  if (!loaded || match?.result) {
    return (
      <Dialog title={t("files.reading")} onClose={onClose}>
        <progress aria-label={file.name} value={progress} />
      </Dialog>
    );
  }
  if (!loaded.ok) {
    const game = "game" in loaded.error ? String(loaded.error.game) : undefined;
    return (
      <Dialog title={t("files.refused")} onClose={onClose}>
        <b className="wraps">{file.name}</b>
        <p role="alert">{formatRefusal(loaded.error, localeFor(language, game).t)}</p>
        <p className="soft">{t("files.untouched")}</p>
      </Dialog>
    );
  }
  const renderLink = (address: string, text: string, primary = false): ReactNode => (
    <Link href={address} className={primary ? "button primary" : "button"} onClick={onClose}>
      {text}
    </Link>
  );
  if ("match" in loaded.value) {
    const { game, id } = loaded.value.match;
    return (
      <Dialog title={t("files.loaded")} onClose={onClose}>
        <MatchTitle match={loaded.value.match} />
        {renderLink(ADDRESS.match(game, id), t("saved.continue"), true)}
        {renderLink(ADDRESS.replay(game, id), t("saved.watch"))}
      </Dialog>
    );
  }
  const { added, total, files } = loaded.value;
  return (
    <Dialog title={t("files.restored")} onClose={onClose}>
      <p role="status">
        {t("files.added", { count: added })} {total > added && t("files.known", { count: total - added })}{" "}
        {files > 0 && t("files.ownFiles", { count: files })}
      </p>
      {renderLink(ADDRESS.savedMatches, t("saved.title"), true)}
    </Dialog>
  );
}

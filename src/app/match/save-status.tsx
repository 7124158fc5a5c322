// Warns the player when a local match is not being saved: storage has failed, or another tab has played on.

import twoTabs from "game-icon:files";
import warning from "game-icon:hazard-sign";
import { type ReactNode, useEffect } from "react";
import type { Match } from "../../kernel/match.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { SaveButton } from "../saved/files/save-button.tsx";
import type { Autosaver } from "../saved/storage/autosaver.ts";
import type { SaveStatus } from "../saved/storage/write-matches.ts";

/**
 * The autosave's status. It saves again when the window regains the focus, which detects moves made in another tab
 * before one is made here.
 */
export function useSaveStatus(autosaver: Autosaver, playing: boolean): SaveStatus {
  useEffect(() => {
    if (!playing) return undefined;
    const check = (): void => autosaver.save();
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, [autosaver, playing]);
  return useStore(autosaver.status);
}

export function NotSavedBanner({ match }: { readonly match: Match }): ReactNode {
  const t = useText();
  return (
    <div className="match-banner" role="alert">
      <Icon path={warning} />
      <p>{t("files.notSaved")}</p>
      <SaveButton match={match} compact />
    </div>
  );
}

export function ChangedInOtherTab({ match }: { readonly match: Match }): ReactNode {
  const t = useText();
  return (
    <div className="card notice-card stack" role="alert">
      <Icon path={twoTabs} />
      <h2>{t("match.overtaken")}</h2>
      <p className="soft">{t("match.overtakenAbout")}</p>
      <Button primary className="large" onClick={() => location.reload()}>
        {t("match.continueHere")}
      </Button>
      <SaveButton match={match} />
    </div>
  );
}

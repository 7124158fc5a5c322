// Makes a recovery key, and shows it the one time that it can be read.

import keyIcon from "game-icon:key";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLocale } from "../../ui/locale.ts";
import { ownToken } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { useRequest } from "../online/use-request.ts";
import { formatDate } from "../shell/format-date.ts";
import { ShareBox } from "../shell/share-box.tsx";

interface RecoveryKeyProps {
  /** When the present key was made, if there is one. */
  readonly date: number | undefined;
  readonly onChange: () => void;
}

export function RecoveryKey({ date, onChange }: RecoveryKeyProps): ReactNode {
  const { t, language } = useLocale();
  const { busy, refusal, send } = useRequest();
  const [key, setKey] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const create = async (): Promise<void> => {
    setKey((await send(api.request("POST /api/me/recovery-key", { body: { token: ownToken() } })))?.code);
    onChange();
  };
  return (
    <>
      <div className="profile-row">
        <p>
          <b>{t("profile.recoveryKey")}</b>
          <small className="soft">
            {date ? t("profile.keyMade", { date: formatDate(date, language) }) : t("profile.keyAbout")}
          </small>
        </p>
        <Button icon={keyIcon} disabled={busy} onClick={() => (date ? setConfirming(true) : create())}>
          {date ? t("profile.replaceKey") : t("profile.makeKey")}
        </Button>
      </div>
      <RefusalMessage refusal={refusal} />
      {confirming && (
        <ConfirmDialog
          title={t("profile.recoveryKey")}
          text={t("profile.replaceKeyAbout")}
          action={t("profile.replaceKey")}
          onConfirm={create}
          onClose={() => setConfirming(false)}
        />
      )}
      {key && (
        <Dialog title={t("profile.recoveryKey")} onClose={() => setKey(undefined)}>
          <p>{t("profile.keyHow")}</p>
          <b className="recovery-key">{key}</b>
          <ShareBox label={t("profile.recoveryKey")} text={key} />
        </Dialog>
      )}
    </>
  );
}

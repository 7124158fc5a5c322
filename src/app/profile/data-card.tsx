// The profile's card that downloads or erases all that the server holds on the player.

import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { dayOf } from "../../kernel/calendar.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { FieldGroup } from "../../ui/fields.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { identity, ownToken } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { useRequest } from "../online/use-request.ts";
import { download } from "../saved/files/download.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { leaveServer } from "./leave-server.ts";

export function DataCard(): ReactNode {
  const t = useText();
  const { hasToken } = useStore(identity);
  const { busy, refusal, send } = useRequest();
  const [confirming, setConfirming] = useState(false);
  const [isErased, setErased] = useState(false);
  const save = async (): Promise<void> => {
    const data = await send(api.request("POST /api/me/export", { body: { token: ownToken() } }));
    if (data) download(`quadrille-my-data-${dayOf(Date.now())}.json`, [JSON.stringify(data, undefined, 1)]);
  };
  const erase = async (): Promise<void> => {
    if (!(await send(api.request("POST /api/me/erase", { body: { token: ownToken() } })))) return;
    setErased(true);
    leaveServer();
  };
  return (
    <FieldGroup title={t("profile.data")}>
      <p role="status" className={isErased && !hasToken ? "tone-good" : "soft"}>
        {hasToken ? t("profile.dataAbout") : isErased ? <b>{t("profile.erased")}</b> : t("profile.noData")}
      </p>
      <div className="row profile-buttons">
        {hasToken && (
          <>
            <Button icon={UI_ICONS.download} disabled={busy} onClick={save}>
              {t("profile.download")}
            </Button>
            <Button disabled={busy} onClick={() => setConfirming(true)}>
              {t("profile.erase")}
            </Button>
          </>
        )}
        <Link href={ADDRESS.privacy} className="button">
          {t("home.privacy")}
        </Link>
      </div>
      <RefusalMessage refusal={refusal} />
      {confirming && (
        <ConfirmDialog
          danger
          title={t("profile.erase")}
          text={t("profile.eraseAbout")}
          action={t("profile.eraseConfirm")}
          onConfirm={erase}
          onClose={() => setConfirming(false)}
        />
      )}
    </FieldGroup>
  );
}

// The profile's card of devices: the list, the ways to link another, and the recovery key.

import phone from "game-icon:smartphone";
import { type ReactNode, useState } from "react";
import type { Devices } from "../../protocol/responses.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FieldGroup } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { ownToken } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { usePlayerQuery } from "../online/use-player-query.ts";
import { useRequest } from "../online/use-request.ts";
import { formatDate } from "../shell/format-date.ts";
import { AdoptForm } from "./adopt-form.tsx";
import { leaveServer } from "./leave-server.ts";
import { LinkCodeDialog } from "./link-code-dialog.tsx";
import { RecoveryKey } from "./recovery-key.tsx";

type Device = Devices["devices"][number];

export function DevicesCard(): ReactNode {
  const { t, language } = useLocale();
  const { data, refetch } = usePlayerQuery("POST /api/me/devices");
  const { devices, recoveryKeyDate }: Devices = data?.ok ? data.value : { devices: [] };
  const { busy, refusal, send } = useRequest();
  const [linkCode, setLinkCode] = useState<string>();
  const [typing, setTyping] = useState(false);
  const [removing, setRemoving] = useState<Device>();

  const link = async (): Promise<void> =>
    setLinkCode((await send(api.request("POST /api/me/link", { body: { token: ownToken() } })))?.code);
  const remove = async ({ id, current }: Device): Promise<void> => {
    const removed = await send(api.request("POST /api/me/devices/remove", { body: { token: ownToken(), id } }));
    if (removed && current) leaveServer();
    else await refetch();
  };
  return (
    <FieldGroup title={t("profile.devices")}>
      <p className="soft">{t("profile.devicesAbout")}</p>
      <div className="row profile-buttons">
        <Button primary icon={phone} disabled={busy} onClick={link}>
          {t("profile.continueElsewhere")}
        </Button>
        <Button onClick={() => setTyping(true)}>{t("profile.haveCode")}</Button>
      </div>
      <RefusalMessage refusal={refusal} />
      <ul aria-label={t("profile.devices")}>
        {devices
          .toSorted((a, b) => Number(b.current) - Number(a.current))
          .map((device) => (
            <li key={device.id} className="profile-row">
              <p>
                <b className="wraps">{device.label || t("profile.unnamedDevice")}</b>
                <small className="soft">
                  {device.current
                    ? t("profile.thisDevice")
                    : t("profile.lastSeen", { date: formatDate(device.lastSeen, language) })}
                </small>
              </p>
              {(devices.length > 1 || recoveryKeyDate) && (
                <Button onClick={() => setRemoving(device)}>
                  {device.current ? t("profile.unlink") : t("profile.remove")}
                </Button>
              )}
            </li>
          ))}
      </ul>
      <RecoveryKey date={recoveryKeyDate} onChange={refetch} />
      {linkCode && <LinkCodeDialog code={linkCode} onClose={() => setLinkCode(undefined)} />}
      {typing && (
        <Dialog title={t("profile.continueHere")} onClose={() => setTyping(false)}>
          <AdoptForm onLinked={() => setTyping(false)} />
        </Dialog>
      )}
      {removing && (
        <ConfirmDialog
          danger
          title={
            removing.current
              ? t("profile.removeThis")
              : t("profile.removeOther", { name: removing.label || t("profile.unnamedDevice") })
          }
          text={t(`profile.${!removing.current ? "removeOther" : devices.length > 1 ? "remove" : "removeLast"}About`)}
          action={t("profile.removeDevice")}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </FieldGroup>
  );
}

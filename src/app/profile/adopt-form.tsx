// The form that makes this browser one of a player's devices, from a link code or a recovery key.

import { type ReactNode, useState } from "react";
import type { Me } from "../../protocol/responses.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { notePlayerChanged, ownToken, rememberName } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { SingleFieldForm } from "../online/single-field-form.tsx";
import { usePlayerQuery } from "../online/use-player-query.ts";
import { useRequest } from "../online/use-request.ts";
import { deviceLabel } from "./device-label.ts";

interface AdoptFormProps {
  /** A code that came in the page's address. It still takes a press, since anyone can send such a link. */
  readonly initialCode?: string;
  readonly onLinked?: (me: Me) => void;
}

export function AdoptForm({ initialCode = "", onLinked }: AdoptFormProps): ReactNode {
  const t = useText();
  const [code, setCode] = useState(initialCode);
  const { busy, refusal, send } = useRequest();
  const [confirming, setConfirming] = useState(false);
  const own = usePlayerQuery("POST /api/me/devices").data;
  const hasProfile = own?.ok && (own.value.devices.length > 1 || own.value.recoveryKeyDate !== undefined);
  /** The browser follows the server even if the form is closed meanwhile. */
  const adopt = async (): ReturnType<typeof api.request<"POST /api/me/adopt">> => {
    const reply = await api.request("POST /api/me/adopt", { body: { token: ownToken(), code, device: deviceLabel() } });
    if (!reply.ok) return reply;
    if (reply.value.name) rememberName(reply.value.name);
    onLinked?.(reply.value);
    notePlayerChanged();
    return reply;
  };
  return (
    <>
      {!initialCode && <p>{t("profile.adoptHow")}</p>}
      <SingleFieldForm
        label={t("profile.codeOrKey")}
        action={t("profile.link")}
        value={code}
        busy={busy}
        maxLength={60}
        noAutoFocus={initialCode !== ""}
        autoCapitalize="characters"
        spellCheck="false"
        onChange={setCode}
        onSubmit={() => (hasProfile ? setConfirming(true) : send(adopt()))}
      />
      <RefusalMessage refusal={refusal} />
      <small className="soft">{t("profile.adoptWarning")}</small>
      {confirming && (
        <ConfirmDialog
          danger
          title={t("profile.merge")}
          text={t("profile.mergeAbout")}
          action={t("profile.merge")}
          onConfirm={() => send(adopt())}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

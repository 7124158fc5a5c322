// The profile's first card: the player's name, and how they are told that it is their turn.

import { type ReactNode, useState } from "react";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { FieldGroup } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { ownName, ownToken, rememberName } from "../online/identity.ts";
import { PushToggle } from "../online/push-toggle.tsx";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { SingleFieldForm } from "../online/single-field-form.tsx";
import { useRequest } from "../online/use-request.ts";

/** `serverName` is the name under which the server lists the player, or empty. */
export function NameCard({ serverName }: { readonly serverName: string }): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const [savedName, setSavedName] = useState<string>();
  const { busy, refusal, send } = useRequest();
  const name = typed ?? (serverName || ownName());
  const save = async (): Promise<void> => {
    const me = await send(api.request("POST /api/me/name", { body: { token: ownToken(), name } }));
    if (me) rememberName(me.name);
    setTyped(me?.name ?? name);
    setSavedName(me?.name);
  };
  return (
    <FieldGroup title={t("online.name")}>
      <SingleFieldForm
        noAutoFocus
        label={t("online.name")}
        action={savedName === name.trim() ? t("profile.saved") : t("profile.save")}
        value={name}
        busy={busy}
        maxLength={NAME_LENGTH}
        onChange={setTyped}
        onSubmit={save}
      />
      <RefusalMessage refusal={refusal} />
      <small className="soft">{t("profile.nameAbout")}</small>
      {(serverName || savedName) && <PushToggle />}
    </FieldGroup>
  );
}

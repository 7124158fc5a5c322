// The form by which someone joins an event.

import { type ReactNode, useState } from "react";
import { NAME_LENGTH } from "../../../kernel/player.ts";
import type { EventOverview } from "../../../protocol/event-responses.ts";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import { ownName, ownToken, rememberName } from "../../online/identity.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { api } from "../../online/server.ts";
import { SingleFieldForm } from "../../online/single-field-form.tsx";
import { useRequest } from "../../online/use-request.ts";
import { refreshEvent } from "../use-event.ts";

export function JoinForm({ id, event }: { readonly id: string; readonly event: EventOverview }): ReactNode {
  const t = useText();
  const { serverNames, locked, status } = event;
  const [name, setName] = useState(ownName);
  const { busy, refusal, send } = useRequest();
  const join = async (): Promise<void> => {
    const body = { token: ownToken(), name: serverNames ? undefined : name };
    if (!(await send(api.request("POST /api/events/:id/join", { params: { id }, body })))) return;
    if (!serverNames) rememberName(name.trim());
    await refreshEvent(id);
  };
  if (status === "over" || locked)
    return <p role="status">{t(status === "over" ? "refusal.event-over" : "refusal.event-locked")}</p>;
  return (
    <>
      <p>{t(serverNames ? "events.joinUnnamed" : "events.joinNamed")}</p>
      {serverNames ? (
        <Button primary autoFocus className="large" disabled={busy} onClick={join}>
          {t("online.join")}
        </Button>
      ) : (
        <SingleFieldForm
          label={t("online.name")}
          action={t("online.join")}
          value={name}
          busy={busy}
          maxLength={NAME_LENGTH}
          onChange={setName}
          onSubmit={join}
        />
      )}
      <RefusalMessage refusal={refusal} />
    </>
  );
}

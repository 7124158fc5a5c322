// The lobby's form for someone who is not seated yet: it takes a free seat, or accepts a challenge.

import { type ReactNode, useState } from "react";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { Toggle } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { ownName, rememberName } from "./identity.ts";
import type { OnlineMatch } from "./online-match.ts";
import { SingleFieldForm } from "./single-field-form.tsx";

export function TakeSeat({ onlineMatch: { seating, sendCommand } }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const kept = seating.you === undefined ? undefined : seating.chairs[seating.you];
  const [name, setName] = useState(() => ownName() || (kept?.name ?? ""));
  const [agrees, setAgrees] = useState(true);
  const proposer = seating.chairs.find(({ rated }) => rated);
  const sit = async (): Promise<void> => {
    const refusal = await sendCommand({ type: "sit", name, rated: proposer !== undefined && agrees });
    if (!refusal) rememberName(name.trim());
  };
  return (
    <>
      {proposer && (
        <Toggle
          label={t("online.rated")}
          about={t("online.ratedProposed", { name: proposer.name })}
          value={agrees}
          onChange={setAgrees}
        />
      )}
      <SingleFieldForm
        label={t("online.name")}
        action={kept ? t("online.accept") : t("online.sit")}
        value={name}
        maxLength={NAME_LENGTH}
        noAutoFocus={kept !== undefined}
        onChange={setName}
        onSubmit={sit}
      />
    </>
  );
}

// The dialog in which a player types a code to join a friend's online match.

import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { api } from "./server.ts";
import { SingleFieldForm } from "./single-field-form.tsx";
import { RefusalMessage, useGoToMatch } from "./use-go-to-match.tsx";

export default function JoinDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const [code, setCode] = useState("");
  const { busy, refusal, goToMatch } = useGoToMatch();
  return (
    <Dialog title={t("online.joinWithCode")} onClose={onClose}>
      <p className="soft">{t("online.codeAbout")}</p>
      <SingleFieldForm
        label={t("online.code")}
        action={t("online.join")}
        value={code}
        busy={busy}
        maxLength={16}
        autoCapitalize="characters"
        spellCheck={false}
        onChange={(text) => setCode(text.toUpperCase().replace(/[^A-Z\d]/g, ""))}
        onSubmit={() => goToMatch(api.find(code))}
      />
      <RefusalMessage refusal={refusal} />
    </Dialog>
  );
}

// The dialog in which a player types a code to join a friend's online match. It takes a code that links a device too.

import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { LINK_CODE_LENGTH } from "../../protocol/limits.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useAllTexts } from "../shell/language.ts";
import { RefusalMessage } from "./refusal-message.tsx";
import { api } from "./server.ts";
import { SingleFieldForm } from "./single-field-form.tsx";
import { useGoToMatch } from "./use-go-to-match.ts";

export default function JoinDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const [code, setCode] = useState("");
  const { busy, refusal, goToMatch } = useGoToMatch();
  useAllTexts();
  return (
    <Dialog title={t("home.joinWithCode")} onClose={onClose}>
      <p className="soft">{t("online.codeAbout")}</p>
      <SingleFieldForm
        label={t("online.code")}
        action={t("online.join")}
        value={code}
        busy={busy}
        maxLength={16}
        autoCapitalize="characters"
        spellCheck="false"
        onChange={(text) => setCode(text.toUpperCase().replace(/[^A-Z\d]/g, ""))}
        onSubmit={() =>
          code.length === LINK_CODE_LENGTH ? navigate(ADDRESS.linkDevice(code)) : goToMatch(api.find(code))
        }
      />
      <RefusalMessage refusal={refusal} />
    </Dialog>
  );
}

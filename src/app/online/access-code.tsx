// Asks for the access code of a private server.

import padlock from "game-icon:padlock";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useAllTexts } from "../shell/language.ts";
import { Page, PRODUCT_NAME } from "../shell/page.tsx";
import { RefusalMessage } from "./refusal-message.tsx";
import { api, refreshServerInfo } from "./server.ts";
import { SingleFieldForm } from "./single-field-form.tsx";
import { useRequest } from "./use-request.ts";

/** Once the code is accepted, `useServer` says that the server is online. */
function AccessCodeForm(): ReactNode {
  const t = useText();
  const [code, setCode] = useState("");
  const { busy, refusal, send } = useRequest();
  useAllTexts();
  return (
    <>
      <p className="soft">{t("online.accessAbout")}</p>
      <SingleFieldForm
        label={t("online.accessCode")}
        action={t("online.enter")}
        value={code}
        busy={busy}
        maxLength={200}
        autoCapitalize="none"
        spellCheck="false"
        onChange={setCode}
        onSubmit={async () => (await send(api.unlock(code))) && refreshServerInfo()}
      />
      <RefusalMessage refusal={refusal} />
    </>
  );
}

export default function AccessCodeDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <Dialog title={t("online.private")} onClose={onClose}>
      <AccessCodeForm />
    </Dialog>
  );
}

export function AccessCodePage(): ReactNode {
  const t = useText();
  return (
    <Page title={PRODUCT_NAME}>
      <div className="card notice-card stack">
        <Icon path={padlock} />
        <h2>{t("online.private")}</h2>
        <AccessCodeForm />
      </div>
    </Page>
  );
}

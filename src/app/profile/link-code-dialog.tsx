// The dialog that shows a link code, until the other device has used it or it has expired.

import { type ReactNode, useState } from "react";
import { LINK_CODE_MINUTES } from "../../protocol/limits.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { ScanOrType } from "../online/scan-or-type.tsx";
import { usePlayerQuery } from "../online/use-player-query.ts";
import { ADDRESS } from "../shell/addresses.ts";

const REFRESH_MS = 2000;

export function LinkCodeDialog({ code, onClose }: { readonly code: string; readonly onClose: () => void }): ReactNode {
  const t = useText();
  const reply = usePlayerQuery("POST /api/me/devices", REFRESH_MS).data;
  const count = reply?.ok ? reply.value.devices.length : undefined;
  const [countBefore, setCountBefore] = useState(count);
  if (!countBefore && count) setCountBefore(count);
  const isLinked = count !== undefined && countBefore !== undefined && count > countBefore;
  const hasExpired = useDelayedFlag(true, LINK_CODE_MINUTES * 60_000);
  return (
    <Dialog title={t("profile.continueElsewhere")} onClose={onClose}>
      <p role="status" className={isLinked ? "tone-good" : undefined}>
        {isLinked ? (
          <b>{t("profile.linked")}</b>
        ) : hasExpired ? (
          t("profile.codeExpired")
        ) : (
          t("profile.linkHow", { minutes: LINK_CODE_MINUTES })
        )}
      </p>
      {isLinked || hasExpired ? (
        <Button primary onClick={onClose}>
          {t("profile.done")}
        </Button>
      ) : (
        <ScanOrType address={ADDRESS.linkDevice(code)} code={code} />
      )}
    </Dialog>
  );
}

// The page that a link code's QR code opens on the new device.

import phone from "game-icon:smartphone";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { ServerGate } from "../online/server-gate.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { Page, PRODUCT_NAME } from "../shell/page.tsx";
import { AdoptForm } from "./adopt-form.tsx";

export default function LinkDevicePage({ code }: { readonly code: string }): ReactNode {
  const t = useText();
  return (
    <ServerGate>
      <Page title={PRODUCT_NAME}>
        <div className="card notice-card stack">
          <Icon path={phone} />
          <h2>{t("profile.continueHere")}</h2>
          <p>{t("profile.devicesAbout")}</p>
          <AdoptForm initialCode={code} onLinked={() => navigate(ADDRESS.home, { replace: true })} />
        </div>
      </Page>
    </ServerGate>
  );
}

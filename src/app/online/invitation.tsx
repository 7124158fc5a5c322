import type { ReactNode } from "react";
import { useText } from "../../ui/locale.ts";
import { ShareBox } from "../shell/share-box.tsx";
import { ScanOrType, useLinkTo } from "./scan-or-type.tsx";

/** The lobby's card for inviting a friend to the match at `address`: by link, by code or by QR code. */
export function Invitation({ address, code }: { readonly address: string; readonly code: string }): ReactNode {
  const t = useText();
  return (
    <section className="card stack">
      <h2 className="caption">{t("online.choices.invite")}</h2>
      <ShareBox label={t("online.link")} text={useLinkTo(address)} />
      <ScanOrType address={address} code={code} />
    </section>
  );
}

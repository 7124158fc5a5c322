import type { ReactNode } from "react";
import { useText } from "../../ui/locale.ts";
import { ShareBox } from "../shell/share-box.tsx";
import { ScanOrType, useLinkTo } from "./scan-or-type.tsx";

/** The card for inviting people to the match or the event at `address`: by link, by code or by QR code. */
export function Invitation({
  title,
  address,
  code,
}: Readonly<Record<"title" | "address" | "code", string>>): ReactNode {
  const t = useText();
  return (
    <section className="card stack">
      <h2 className="caption">{title}</h2>
      <ShareBox label={t("online.link")} text={useLinkTo(address)} />
      <ScanOrType address={address} code={code} />
    </section>
  );
}

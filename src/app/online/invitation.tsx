import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { useText } from "../../ui/locale.ts";
import { ShareBox } from "../shell/share-box.tsx";
import { api, useServer } from "./server.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="lobby-qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

/** The lobby's card for inviting a friend to the match at `address`: by link, by code or by QR code. */
export function Invitation({ address, code }: { readonly address: string; readonly code: string }): ReactNode {
  const t = useText();
  const server = useServer();
  const local = LOOPBACK.test(location.hostname);
  const link = new URL(`#${address}`, (local && server?.address) || api.site).href;
  return (
    <section className="card stack">
      <h2 className="caption">{t("online.choices.invite")}</h2>
      <ShareBox label={t("online.link")} text={link} />
      <div className="lobby-codes">
        <QrCode text={link} label={t("online.qr")} />
        <p>
          <span className="caption">{t("online.code")}</span>
          <b className="lobby-code">{code}</b>
          <small className="soft">{t("online.codeUse")}</small>
        </p>
      </div>
      {local && server && !server.address && <p className="tone-warm">{t("online.onlyHere")}</p>}
    </section>
  );
}

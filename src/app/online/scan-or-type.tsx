// An address for another device to open, as a QR code beside a short code.

import "./online.css";
import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { useText } from "../../ui/locale.ts";
import { api, useServer } from "./server.ts";

const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** Returns the full link to a page of this site, at an address that other devices can reach if there is one. */
export function useLinkTo(address: string): string {
  const server = useServer();
  return new URL(`#${address}`, (isLoopback && server?.address) || api.site).href;
}

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

export function ScanOrType({ address, code }: { readonly address: string; readonly code: string }): ReactNode {
  const t = useText();
  const server = useServer();
  return (
    <>
      <div className="scan-or-type">
        <QrCode text={useLinkTo(address)} label={t("online.qr")} />
        <p>
          <span className="caption">{t("online.code")}</span>
          <b className="short-code" style={{ "--characters": code.length }}>
            {code}
          </b>
          <small className="soft">{t("online.codeUse")}</small>
        </p>
      </div>
      {isLoopback && server && !server.address && <p className="tone-warm">{t("online.onlyHere")}</p>}
    </>
  );
}

// The big screen before the first round: how to join, and who has.

import type { ReactNode } from "react";
import type { PublicEvent } from "../../../protocol/event-responses.ts";
import { useText } from "../../../ui/locale.ts";
import { QrCode, useLinkTo } from "../../online/scan-or-type.tsx";
import { ADDRESS } from "../../shell/addresses.ts";
import { Avatar } from "../avatar.tsx";
import { formatCode } from "../format.ts";
import { TeamEmblem } from "../teams.tsx";

/** The latest to join are shown, so each newcomer sees their name. */
const MAX_NAMES = 40;

export function LobbyView({ id, event }: { readonly id: string; readonly event: PublicEvent }): ReactNode {
  const t = useText();
  const link = useLinkTo(ADDRESS.event(id));
  const { host, pathname } = new URL(link);
  const { standings, code, locked } = event;
  const shown = standings.slice(-MAX_NAMES);
  return (
    <>
      <section className="join-poster">
        <QrCode text={link} label={t("online.qr")} />
        <p className="wraps">{locked ? t("events.locked") : t("events.orType", { site: `${host}${pathname}join` })}</p>
        <b>{formatCode(code)}</b>
      </section>
      <section className="screen-column">
        <h2 aria-live="polite">
          {standings.length > 0 ? t("events.joined", { count: standings.length }) : t("events.waitingForPlayers")}
        </h2>
        <ul className="joined-names" style={{ "--count": shown.length }}>
          {shown.map(({ number, name, team }) => (
            <li key={number}>
              <Avatar number={number} />
              <b className="wraps">{name}</b>
              <TeamEmblem team={team} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

// A summary of one fleet: its owner, which ships are still afloat, and whether its owner is under a tornado.

import "./fleet-status.css";
import { memo, type ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Naval } from "../../rules/index.ts";
import { fleetOf } from "../../rules/options.ts";
import { SHIP_LENGTH } from "../../rules/pieces.ts";
import { lookOf, ShipPicture } from "../art/ship-picture.tsx";

export function fleetName(client: MatchClient<Naval>, seat: Seat, t: Translate): string {
  if (client.options.mode === "practice") return t("practice.fleet");
  if (client.you !== undefined) return seat === client.you ? t("battle.yourFleet") : t("battle.theirFleet");
  return t("battle.fleetOf", { name: client.names[seat] });
}

export const FleetStatus = memo(function FleetStatus({
  client,
  seat,
}: MatchProps<Naval> & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const side = must(client.view.sides[seat]);
  // Of the opponent's ships, the view lists only those that are sunk.
  const fleet = fleetOf(client.options).map((kind, index, kinds) => {
    const ship = side.ships.filter((known) => known.kind === kind)[index - kinds.indexOf(kind)];
    return { kind, look: ship && lookOf(client.options.size, side, ship) };
  });
  const count = fleet.filter(({ look }) => look !== "sunk").length;
  return (
    <div className="naval-fleet-status">
      <h2 className="caption wraps">{fleetName(client, seat, t)}</h2>
      <b className="naval-afloat" aria-hidden="true">
        {count}/{fleet.length}
      </b>
      <div role="img" aria-label={t("battle.afloat", { count, total: fleet.length })}>
        {fleet.map(({ kind, look }, index) => {
          const style = { "--length": SHIP_LENGTH[kind] };
          return (
            <i key={index} className={look} title={t(`piece.${kind}`)} style={style}>
              <ShipPicture kind={kind} look={look} />
              <span>{t(`piece.${kind}`)}</span>
            </i>
          );
        })}
      </div>
      {side.displaced > 0 && !client.result && (
        <b className="naval-displaced tone-odd">{t("battle.displaced", { count: side.displaced })}</b>
      )}
    </div>
  );
});

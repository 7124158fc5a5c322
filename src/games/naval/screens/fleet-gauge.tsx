import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/story.ts";
import type { TableProps } from "../../../ui/screens.ts";
import type { Table } from "../../../ui/table.ts";
import { useText } from "../../../ui/wording.ts";
import { isSunk } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { fleetOf } from "../rules/options.ts";
import { SHIP_LENGTH } from "../rules/pieces.ts";

export function fleetName(table: Table<Naval>, seat: Seat, t: Translate): string {
  if (table.options.mode === "practice") return t("practice.fleet");
  if (table.you !== undefined) return seat === table.you ? t("battle.yourFleet") : t("battle.theirFleet");
  return t("battle.fleetOf", { name: table.names[seat] });
}

/** Whose fleet it is, which of its ships are left, and whether a tornado has hold of its owner. */
export function FleetGauge({ table, seat }: TableProps<Naval> & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const side = must(table.view.sides[seat]);
  const wrecks = side.ships.filter((ship) => isSunk(side, ship));
  const fleet = fleetOf(table.options).map((kind, index, kinds) => {
    const rank = index - kinds.indexOf(kind);
    return { key: `${kind}${rank}`, kind, sunk: rank < wrecks.filter((ship) => ship.kind === kind).length };
  });
  return (
    <div className="naval-gauge">
      <h2 className="caption clipped">{fleetName(table, seat, t)}</h2>
      <div role="img" aria-label={t("battle.afloat", { count: fleet.length - wrecks.length, total: fleet.length })}>
        {fleet.map(({ key, kind, sunk }) => (
          <i
            key={key}
            className={clsx(sunk && "sunk")}
            title={t(`piece.${kind}`)}
            style={{ width: SHIP_LENGTH[kind] * 10 }}
          />
        ))}
      </div>
      {side.displaced > 0 && !table.result && (
        <b className="tone-odd">{t("battle.displaced", { count: side.displaced })}</b>
      )}
    </div>
  );
}

// The tide under the Keys rules, which have no water level: how much of the island the sea has taken.

import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { Island, Level } from "../../rules/island.ts";
import { Tile } from "../map/tile.tsx";
import { TideGauge } from "../tide-gauge.tsx";

const countOf = ({ tiles }: Island, wanted: Level): number => tiles.filter(({ level }) => level === wanted).length;

/** The share of the tiles that are not dry. */
export const tideOf = (island: Island): number => 1 - countOf(island, "dry") / island.tiles.length;

export function Tide({ island, keys }: { readonly island: Island; readonly keys: number }): ReactNode {
  const t = useText();
  return (
    <>
      <div className="island-tide">
        <TideGauge
          label={t("board.taken", { percent: Math.round(100 * tideOf(island)) })}
          level={tideOf(island)}
          marks={[]}
        />
        <ul className="island-tile-counts">
          {(["dry", "flooded", "sunk"] as const).map((level) => (
            <li key={level}>
              <div className="island-sample">{level !== "sunk" && <Tile place="palms" level={level} />}</div>
              {t(`board.tiles.${level}`, { count: countOf(island, level) })}
            </li>
          ))}
        </ul>
      </div>
      <p className="soft island-note">{t("board.cost", { count: keys })}</p>
    </>
  );
}

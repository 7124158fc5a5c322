// The coach's overlays on the island map: each tile's flood risk, and the steps of a hint.

import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { uncheckedKey } from "../../../../kernel/translate.ts";
import { At, centreOf } from "../../../../ui/board.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { type Island, pawnOf, SIDE, withPawn } from "../../rules/island.ts";

type Move = SunkenIsland["move"];
type Risk = Readonly<Record<"flood" | "sink", number>>;

export const percentOf = (share: number): number => Math.round(100 * share);

/** Smaller percentages would only crowd the map. A tile's accessible name still includes them. */
const MIN_SHOWN_PERCENT = 3;

/** The percentages to show for a tile. A flooded tile can only sink, so it shows only that risk. */
function partsOf({ flood, sink }: Risk): { kind: keyof Risk; percent: number }[] {
  return [
    { kind: "flood" as const, percent: flood === sink ? 0 : percentOf(flood) },
    { kind: "sink" as const, percent: percentOf(sink) },
  ].filter(({ percent }) => percent > 0);
}

export function formatRisk(risk: Risk, t: Translate): string {
  return partsOf(risk)
    .map(({ kind, percent }) => t(`coach.${kind}`, { percent }))
    .join(", ");
}

export function Risks({ risks }: { readonly risks: readonly Risk[] }): ReactNode {
  const t = useText();
  return risks.map((risk, cell) => (
    <At key={cell} side={SIDE} cell={cell}>
      {partsOf(risk)
        .filter(({ percent }) => percent >= MIN_SHOWN_PERCENT)
        .map(({ kind, percent }, index, { length }) => (
          <g key={kind} className={`island-tag ${kind}`} transform={`translate(${46 * index - 23 * (length - 1)} 33)`}>
            <rect x={-46 / length} y={-12} width={92 / length} height={24} rx={kind === "sink" ? 3 : 12} />
            <text y={6}>{t("coach.percent", { percent })}</text>
          </g>
        ))}
    </At>
  ));
}

/** The seats whose pawns a move takes to its tile. */
function movedSeats(move: Move, seat: Seat): readonly Seat[] {
  if (move.type === "lead") return [move.who];
  if (move.type === "helicopter") return move.seats;
  return move.type === "move" || move.type === "fly" || move.type === "swim" ? [seat] : [];
}

const NON_ACTIONS: readonly Move["type"][] = ["swim", "sandbags", "helicopter", "leave", "discard", "pass", "end"];

interface PlanProps {
  readonly island: Island;
  readonly seat: Seat;
  readonly moves: readonly Move[];
}

/** Draws a hinted turn: each step numbered on its tile, and the route of the pawns. */
export function Plan({ island, seat, moves }: PlanProps): ReactNode {
  const t = useText();
  const point = (cell: Cell): string => Object.values(centreOf(SIDE, cell)).join(" ");
  const cells: Cell[] = [];
  let route = "";
  let after = island;
  for (const move of moves) {
    const cell = "cell" in move ? move.cell : pawnOf(after, seat);
    cells.push(cell);
    for (const movedSeat of movedSeats(move, seat)) {
      route += `M${point(pawnOf(after, movedSeat))}L${point(cell)}`;
      after = withPawn(after, movedSeat, cell);
    }
  }
  return (
    <>
      <path className="island-route" d={route} />
      {moves.map(({ type }, step) => {
        const cell = cells[step] ?? 0;
        const above = cells.slice(0, step).filter((other) => other === cell).length;
        return (
          <At key={step} side={SIDE} cell={cell}>
            <g className="island-tag step" transform={`translate(0 ${26 * above - 30})`}>
              <rect x={-48} y={-12} width={96} height={24} rx={12} />
              <text
                y={6}
              >{`${step + 1} ${t(uncheckedKey(`${NON_ACTIONS.includes(type) ? "coach.step" : "action"}.${type}`))}`}</text>
            </g>
          </At>
        );
      })}
    </>
  );
}

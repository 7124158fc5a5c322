import type { ReactNode } from "react";
import type { Outcome, Stats } from "../../kernel/game.ts";
import type { Table } from "../../ui/table.ts";
import { useWording } from "../../ui/wording.ts";

export function StatsTable({
  table,
  outcome,
  stats,
  ranked,
}: {
  readonly table: Table;
  readonly outcome: Outcome;
  readonly stats: Stats;
  readonly ranked: boolean;
}): ReactNode {
  const { t, language } = useWording();
  const figure = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
  const seats = [...table.names.keys()];
  return (
    <table className="figures">
      <thead>
        <tr>
          <th className="caption" scope="col">
            {t("end.figures")}
          </th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {table.names[seat]}
              {ranked &&
                (outcome.winners.includes(seat) ? (
                  <small className="tone-good">{t("end.winner")}</small>
                ) : (
                  <small className="soft">{t("end.loser")}</small>
                ))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(stats).map(([name, figures]) => (
          <tr key={name}>
            <th scope="row">{t(`stats.${name}`)}</th>
            {seats.map((seat) => (
              <td key={seat}>{figure.format(figures[seat] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

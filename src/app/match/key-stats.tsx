import type { ReactNode } from "react";
import { must } from "../../kernel/result.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";

interface KeyStatsProps {
  readonly client: MatchClient;
  readonly statNames: readonly string[];
  readonly cooperative: boolean | undefined;
}

/** Shows a few stats in large figures: a team's totals, or else the reader's own, if just one seat is theirs. */
export function KeyStats({ client: { result, mySeats, players }, statNames, cooperative }: KeyStatsProps): ReactNode {
  const { t, formatNumber } = useLocale();
  const { stats } = must(result);
  const seats = cooperative ? [...players.keys()] : mySeats;
  const totalOf = (name: string): number => seats.reduce((sum, seat) => sum + (stats[name]?.[seat] ?? 0), 0);
  const shown = statNames.filter((name) => name in stats);
  if ((!cooperative && seats.length !== 1) || shown.length === 0) return null;
  return (
    <dl className="key-stats">
      {shown.map((name) => (
        <div key={name}>
          <dt className="soft">{t(uncheckedKey(`stats.${name}`))}</dt>
          <dd>{formatNumber(Math.round(totalOf(name)))}</dd>
        </div>
      ))}
    </dl>
  );
}

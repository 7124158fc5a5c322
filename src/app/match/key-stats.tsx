import type { ReactNode } from "react";
import { must } from "../../kernel/result.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";

interface KeyStatsProps {
  readonly client: MatchClient;
  readonly statNames: readonly string[];
}

/** The few stats that say how well the reader played, in large figures. They show only if one seat is the reader's. */
export function KeyStats({ client: { result, mySeats }, statNames }: KeyStatsProps): ReactNode {
  const { t, formatNumber } = useLocale();
  const { stats } = must(result);
  const [seat] = mySeats;
  const shown = statNames.filter((name) => name in stats);
  if (seat === undefined || mySeats.length > 1 || shown.length === 0) return null;
  return (
    <dl className="key-stats">
      {shown.map((name) => (
        <div key={name}>
          <dt className="soft">{t(uncheckedKey(`stats.${name}`))}</dt>
          <dd>{formatNumber(Math.round(stats[name]?.[seat] ?? 0))}</dd>
        </div>
      ))}
    </dl>
  );
}

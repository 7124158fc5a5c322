// The end screen's table of stats, with a column for each player.

import type { ReactNode } from "react";
import type { Outcome, Seat, Stats } from "../../kernel/game.ts";
import type { Player } from "../../kernel/player.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";

/** A seat's placing, such as "Winner" or "2nd", shown under its name. */
function PlacingLabel({ outcome, seat }: { readonly outcome: Outcome; readonly seat: Seat }): ReactNode {
  const { t, language } = useLocale();
  const { winners, placings = [], gaveUp } = outcome;
  const place = placings[seat];
  if (gaveUp?.includes(seat)) return <small className="soft">{t("end.gaveUp")}</small>;
  if (place === undefined || winners.length === 0) return null;
  if (winners.includes(seat)) return <small className="tone-good">{t("end.winner")}</small>;
  const form = new Intl.PluralRules(language, { type: "ordinal" }).select(place);
  return (
    <small className="soft">
      {placings.length > 2 ? t(uncheckedKey(`end.place.${form}`), { place }) : t("end.loser")}
    </small>
  );
}

/** A bot's level, under its name, unless that is all the name says. */
function BotLevelLabel({ player, name }: { readonly player?: Player; readonly name?: string }): ReactNode {
  const { t } = useLocale();
  const level = player?.bot && t(`player.bot.${player.bot}`);
  return level && !name?.includes(level) && <small className="soft">{level}</small>;
}

export function StatsTable({
  client,
  outcome,
  stats,
}: {
  readonly client: MatchClient;
  readonly outcome: Outcome;
  readonly stats: Stats;
}): ReactNode {
  const { t, language } = useLocale();
  const numberFormat = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
  const seats = [...client.names.keys()];
  return (
    <table className="stats-table">
      <thead>
        <tr>
          <th className="caption" scope="col">
            {t("end.summary")}
          </th>
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {client.names[seat]}
              <BotLevelLabel player={client.players[seat]} name={client.names[seat]} />
              {outcome.placings && <PlacingLabel outcome={outcome} seat={seat} />}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(stats).map(([name, values]) => (
          <tr key={name}>
            <th scope="row">{t(uncheckedKey(`stats.${name}`))}</th>
            {seats.map((seat) => (
              <td key={seat}>{numberFormat.format(values[seat] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

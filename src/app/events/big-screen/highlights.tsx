// The big screen's cards about the round that has just ended: its winner, and the game's own highlights.

import "./highlights.css";
import type { ReactNode } from "react";
import { uncheckedKey } from "../../../kernel/translate.ts";
import type { PublicEvent, Round } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import { formatScore, hasScored } from "../format.ts";

const MAX_NAMES = 2;

export function Highlights({ event, round }: { readonly event: PublicEvent; readonly round: Round }): ReactNode {
  const locale = useLocale();
  const { t, formatNumber } = locale;
  const namesOf = (numbers: readonly number[]): string => {
    const names = event.standings.flatMap(({ number, name }) => (numbers.includes(number) ? name : []));
    const shown = names.slice(0, MAX_NAMES).join(", ");
    return names.length > MAX_NAMES ? t("events.andOthers", { names: shown, count: names.length - MAX_NAMES }) : shown;
  };
  const winners = event.ranking.filter((result) => result.rank === 1 && hasScored(result));
  const best = winners.slice(0, 1).map((winner) => ({
    label: "events.bestOfRound",
    items: [{ value: formatScore(round, winner, locale), by: winners.map(({ number }) => number) }],
  }));
  const cards = [...best, ...(event.highlights ?? [])];
  return (
    <ul className="highlights" aria-label={t("events.highlights")}>
      {cards.length === 0 && <li className="card">{t("events.nobodyScored")}</li>}
      {cards.map(({ label, items }, index) => (
        <li key={label} className="card" style={{ animationDelay: `${index * 150}ms` }}>
          <h3>{t(uncheckedKey(label))}</h3>
          <div>
            {items.map(({ value, by }) => (
              <p key={value} className="wraps">
                <b className={label === best[0]?.label ? undefined : "as-letters"}>
                  {typeof value === "number" ? formatNumber(value) : value}
                </b>{" "}
                {namesOf(by)}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

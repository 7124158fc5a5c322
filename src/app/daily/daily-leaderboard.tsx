import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Challenge } from "../../catalog/daily.ts";
import type { Scoring } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { formatScore } from "../../kernel/score.ts";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { ownName, ownToken, rememberName } from "../online/identity.ts";
import { api } from "../online/server.ts";
import { LineForm } from "../online/single-field-form.tsx";
import { Refused } from "../online/use-go-to-match.tsx";

interface DayRankingProps {
  readonly challenge: Challenge;
  readonly match: Match;
  readonly scoring: Scoring;
  /** Why this try has no place in it. The text `daily.barred.<why>` words it. */
  readonly barred: string | undefined;
}

/** The server's table for a challenge. A try is handed in as soon as the player has a name; again does no harm. */
export function DayRanking({ challenge, match, scoring, barred }: DayRankingProps): ReactNode {
  const t = useText();
  const enters = barred === undefined;
  const [name, setName] = useState(ownName);
  const [typed, setTyped] = useState("");
  const which = { ...challenge, game: challenge.game.id };
  const { data: answer } = useQuery({
    queryKey: ["daily-leaderboard", which, match.header.id, enters && name],
    queryFn: () =>
      enters && name
        ? api.enterDaily({ ...which, token: ownToken(), name, entries: match.record.entries })
        : api.daily(which),
    placeholderData: keepPreviousData,
  });
  const enter = (): void => {
    rememberName(typed.trim());
    setName(typed.trim());
  };
  const table = answer?.ok ? answer.value : undefined;
  return (
    <div className="stack">
      <h2 className="caption">{t("daily.table")}</h2>
      {enters && !name && (
        <LineForm
          waits
          label={t("online.name")}
          action={t("daily.enter")}
          maxLength={NAME_LENGTH}
          value={typed}
          onChange={setTyped}
          onSubmit={enter}
        />
      )}
      {enters && !name && <small className="soft">{t("daily.nameAbout")}</small>}
      {barred && <p>{t(`daily.barred.${barred}`)}</p>}
      {answer?.ok === false && <Refused refusal={answer.error} />}
      {table && table.players > 0 && (
        <ol className="day-table">
          {table.lines.map(({ rank, name, score, yours }) => (
            <li key={rank} aria-current={yours}>
              <span className="soft">{rank}</span> <span className="clipped">{name}</span>{" "}
              <b>{formatScore(scoring, score, t)}</b>
            </li>
          ))}
        </ol>
      )}
      {table && (
        <small className="soft">
          {table.players > 0 ? t("daily.players", { count: table.players }) : t("daily.nobody")}
        </small>
      )}
    </div>
  );
}

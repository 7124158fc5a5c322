// The server's leaderboard for a daily challenge, with the form that publishes the player's attempt.

import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { DailyChallenge } from "../../catalog/daily.ts";
import type { Scoring } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { formatScore } from "../../kernel/score.ts";
import type { KeyUnder, RefusalCode } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { ownName, ownToken, rememberName } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { SingleFieldForm } from "../online/single-field-form.tsx";

/** The refusals that say nothing about the attempt, so that the same request may succeed later. */
const RETRY_AFTER: readonly RefusalCode[] = ["unreachable", "database-down", "server-fault"];

interface DailyLeaderboardProps {
  readonly challenge: DailyChallenge;
  readonly match: Match;
  readonly scoring: Scoring;
  /** Why this attempt cannot be ranked, as a key under the text `daily.unrankedBecause`. */
  readonly unrankedReason: KeyUnder<"daily.unrankedBecause"> | undefined;
}

/** The attempt is submitted as soon as the player has a name. Submitting it twice does no harm. */
export function DailyLeaderboard({ challenge, match, scoring, unrankedReason }: DailyLeaderboardProps): ReactNode {
  const t = useText();
  const isRanked = unrankedReason === undefined;
  const [name, setName] = useState(ownName);
  const [typed, setTyped] = useState("");
  const which = { ...challenge, game: challenge.game.id };
  const {
    data: answer,
    refetch,
    isFetching,
  } = useQuery({
    queryKey: ["daily-leaderboard", which, match.header.id, isRanked && name],
    queryFn: () =>
      isRanked && name
        ? api.enterDaily({ ...which, token: ownToken(), name, entries: match.record.entries })
        : api.daily(which),
    placeholderData: keepPreviousData,
  });
  const enter = (): void => {
    rememberName(typed.trim());
    setName(typed.trim());
  };
  const isNameRefused = answer?.ok === false && answer.error.code === "rude-name";
  const leaderboard = answer?.ok ? answer.value : undefined;
  return (
    <div className="stack">
      <h2 className="caption">{t("daily.leaderboard")}</h2>
      {isRanked && (!name || isNameRefused) && (
        <SingleFieldForm
          noAutoFocus
          label={t("online.name")}
          action={t("daily.publish")}
          maxLength={NAME_LENGTH}
          value={typed}
          onChange={setTyped}
          onSubmit={enter}
        />
      )}
      {isRanked && !name && <small className="soft">{t("daily.nameAbout")}</small>}
      {unrankedReason && <p>{t(`daily.unrankedBecause.${unrankedReason}`)}</p>}
      {answer?.ok === false && <RefusalMessage refusal={answer.error} />}
      {answer?.ok === false && RETRY_AFTER.includes(answer.error.code) && (
        <Button aria-busy={isFetching} onClick={() => void refetch({ cancelRefetch: false })}>
          {t("daily.tryAgain")}
        </Button>
      )}
      {leaderboard && leaderboard.players > 0 && (
        <ol className="daily-leaderboard">
          {leaderboard.lines.map(({ rank, name, score, yours }) => (
            <li key={rank} aria-current={yours}>
              <span className="soft">{rank}</span> <span className="wraps">{name}</span>{" "}
              <b>{formatScore(scoring, score, t)}</b>
            </li>
          ))}
        </ol>
      )}
      {leaderboard && (
        <small className="soft">
          {leaderboard.players > 0 ? t("daily.players", { count: leaderboard.players }) : t("daily.nobody")}
        </small>
      )}
    </div>
  );
}

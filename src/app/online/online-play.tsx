// The screen of an online match that has started: its board, and then the end screen.

import { keepPreviousData, skipToken } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { openRecord } from "../../catalog/open-record.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { useQuery } from "../../ui/query.ts";
import { MatchPage } from "../match/match-page.tsx";
import { useMatchClient } from "../match/use-match-client.ts";
import { useMatchEnd } from "../match/use-match-end.ts";
import { CannotOpen, Loading } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Banners } from "./banners.tsx";
import { DueDatePill } from "./due-date.tsx";
import { OnlineBoard } from "./online-board.tsx";
import { OnlineEnd } from "./online-end.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { PlayersButton } from "./players-button.tsx";
import { saveFinished } from "./save-finished.ts";
import { isRated } from "./seat-list.tsx";

/** Once the match is over, replays its record and, for a player, adds it to the saved matches. */
function useFinished({ id, play, seating: { you } }: OnlineMatch): Awaited<ReturnType<typeof openRecord>> | undefined {
  const record = play?.record;
  return useQuery({
    queryKey: ["finished-online-match", id, you],
    queryFn: record
      ? async () => {
          const match = await openRecord(record);
          if (match.ok && you !== undefined) await saveFinished(id, match.value, you);
          return match;
        }
      : skipToken,
    // Each reconnection brings another copy of the same record.
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  }).data;
}

export function OnlinePlay({
  onlineMatch,
  state,
}: {
  readonly onlineMatch: OnlineMatch;
  readonly state: MatchClientState;
}): ReactNode {
  const t = useText();
  const { game, seating, play } = onlineMatch;
  const screens = useLazyModule(game.screens);
  const client = useMatchClient(game, state);
  const { ended, justEnded } = useMatchEnd(game, state);
  const finished = useFinished(onlineMatch);

  const actions = (
    <>
      {play?.dueDate !== undefined && <DueDatePill dueDate={play.dueDate} mine={state.acting !== undefined} />}
      {seating.chairs.length === 1 && (
        <span role="status" className={clsx("pill", seating.ranked && "golden")}>
          {seating.ranked ? t("online.ranked") : t("online.unranked")}
        </span>
      )}
      <PlayersButton onlineMatch={onlineMatch} />
    </>
  );
  if (finished?.ok === false) return <CannotOpen refusal={finished.error} />;
  if (!justEnded && !finished) return <Loading />;
  if (ended && finished) {
    return (
      <MatchPage screens={screens} match={client} actions={actions}>
        <Banners onlineMatch={onlineMatch} />
        <OnlineEnd onlineMatch={onlineMatch} state={state} match={finished.value} justEnded={justEnded} />
      </MatchPage>
    );
  }
  const subtitle = isRated(seating) && t("online.rated");
  return <OnlineBoard onlineMatch={onlineMatch} client={client} subtitle={subtitle} actions={actions} />;
}

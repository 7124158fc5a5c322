// The screen of an online match that has started: the board, the move clock and the banners, and then the end screen.

import hourglass from "game-icon:hourglass";
import { keepPreviousData, skipToken } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { openRecord } from "../../catalog/open-record.ts";
import { formatClock } from "../../kernel/format-clock.ts";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { useQuery } from "../../ui/query.ts";
import { Announcer } from "../match/announcer.tsx";
import { useModeScreens } from "../match/match-mode.ts";
import { MatchPage } from "../match/match-page.tsx";
import { Resign } from "../match/resign.tsx";
import { Tips } from "../match/tips.tsx";
import { useMatchClient } from "../match/use-match-client.ts";
import { useMatchEnd } from "../match/use-match-end.ts";
import { CannotOpen, Loading } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Banners } from "./banners.tsx";
import { Countdown } from "./countdown.tsx";
import { DueDatePill } from "./due-date.tsx";
import { OnlineEnd } from "./online-end.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { PlayersButton } from "./players-button.tsx";
import { saveFinished } from "./save-finished.ts";
import { isPlaying, isRated } from "./seat-list.tsx";

const URGENT_SECONDS = 10;

function MoveClock({ dueAt, client }: { readonly dueAt: number; readonly client: MatchClientState }): ReactNode {
  const t = useText();
  const mine = client.acting !== undefined;
  return (
    <Countdown msLeft={() => dueAt - client.now()}>
      {(seconds) => (
        <span
          role="timer"
          aria-label={t("online.clock")}
          className={clsx("pill move-clock", mine && "golden", mine && seconds <= URGENT_SECONDS && "urgent")}
        >
          <Icon path={hourglass} />
          {formatClock(seconds * 1000)}
        </span>
      )}
    </Countdown>
  );
}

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
  const { game, seating, play, sendCommand } = onlineMatch;
  const screens = useLazyModule(game.screens);
  const { realTime } = useLazyModule(game.rules);
  const { Board } = useModeScreens(game, state);
  const client = useMatchClient(game, state);
  const { ended, justEnded } = useMatchEnd(game, state);
  const finished = useFinished(onlineMatch);
  const playing = seating.you !== undefined && isPlaying(seating.chairs[seating.you]) && !state.result;

  const actions = (
    <>
      {!state.result && play?.moveDueAt !== undefined && <MoveClock dueAt={play.moveDueAt} client={state} />}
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
  const menu = (close: () => void): ReactNode =>
    playing && (
      <Resign
        client={client}
        consequence={seating.standsIn ? "standsIn" : seating.playsOn ? "playsOn" : "ends"}
        onResign={() => {
          close();
          void sendCommand({ type: "resign" });
        }}
      />
    );
  return (
    <MatchPage
      fixed
      subtitle={isRated(seating) && t("online.rated")}
      playing={!state.result}
      screens={screens}
      match={client}
      actions={actions}
      menu={menu}
    >
      <Banners onlineMatch={onlineMatch} />
      <div className="stage">
        <div className="stage-board" inert={screens.timed && !realTime && onlineMatch.resumesAt !== undefined}>
          <Board client={client} />
        </div>
      </div>
      {seating.you !== undefined && !realTime && <Tips game={game} client={client} />}
      <Announcer client={client} />
    </MatchPage>
  );
}

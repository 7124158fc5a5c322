// A player's match in an event: the game's ordinary online board, with the round's clock and the player's rank.

import { type ReactNode, useEffect } from "react";
import type { MyPlace, Round } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { useModeScreens } from "../../match/match-mode.ts";
import { useMatchClient } from "../../match/use-match-client.ts";
import { useMatchEnd } from "../../match/use-match-end.ts";
import { MatchConnection } from "../../online/match-connection.tsx";
import { OnlineBoard } from "../../online/online-board.tsx";
import type { OnlineMatch } from "../../online/online-match.ts";
import { PlayersButton } from "../../online/players-button.tsx";
import { formatRank, gameOf, hasScored } from "../format.ts";
import { RoundClock } from "../round-clock.tsx";

export interface EndedMatch {
  readonly id: string;
  /** The `reason` of its outcome. */
  readonly reason?: string;
}

interface EventMatchProps {
  readonly id: string;
  readonly round: Round;
  readonly place: MyPlace;
  /** When `place` came, by `performance.now`. */
  readonly time: number;
  /** Called once the match is over, and its last move has been shown. */
  readonly onEnded: (match: EndedMatch) => void;
}

interface BoardProps extends EventMatchProps {
  readonly onlineMatch: OnlineMatch;
  readonly state: MatchClientState;
}

function Board({ id, round, place: { event, roundResult }, time, onEnded, onlineMatch, state }: BoardProps): ReactNode {
  const locale = useLocale();
  const { game, seating } = onlineMatch;
  const client = useMatchClient(game, state);
  const { ended } = useMatchEnd(game, state);
  const reason = state.result?.outcome.reason;
  useEffect(() => {
    if (ended) onEnded({ id, reason });
  }, [ended, id, reason, onEnded]);

  const { openingMove } = useModeScreens(game, state);
  const { acting, send } = state;
  const opener = onlineMatch.play?.ticket === 0 ? acting : undefined;
  useEffect(() => {
    if (openingMove && opener !== undefined) void send(opener, openingMove);
  }, [openingMove, opener, send]);

  const isRace = round.kind === "race";
  const actions = (
    <>
      {isRace && roundResult && hasScored(roundResult) && (
        <span className="pill golden own-rank">{formatRank(roundResult.rank, locale)}</span>
      )}
      <RoundClock clock={event.clock} time={time} />
      {!isRace && !seating.chatOff && <PlayersButton onlineMatch={onlineMatch} />}
    </>
  );
  const subtitle = locale.t("events.roundOf", { round: event.round, rounds: event.rounds.length });
  return <OnlineBoard onlineMatch={onlineMatch} client={client} subtitle={subtitle} actions={actions} />;
}

export function EventMatch(props: EventMatchProps): ReactNode {
  return (
    <MatchConnection game={gameOf(props.round)} id={props.id}>
      {(onlineMatch) => onlineMatch.client && <Board {...props} onlineMatch={onlineMatch} state={onlineMatch.client} />}
    </MatchConnection>
  );
}

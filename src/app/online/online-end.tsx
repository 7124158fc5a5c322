// The end screen of an online match, with its rematch button.

import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import type { Match } from "../../kernel/match.ts";
import type { SeatInfo } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { readOnlyState } from "../match/clients/read-only-state.ts";
import { EndScreen } from "../match/end-screen.tsx";
import { useMatchClient } from "../match/use-match-client.ts";
import { HeadToHead } from "../profile/head-to-head.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { ownToken } from "./identity.ts";
import type { OnlineMatch } from "./online-match.ts";
import { useSeatNames } from "./seat-list.tsx";
import { api } from "./server.ts";

function Rematch({ onlineMatch: { game, seating, sendCommand } }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const names = useSeatNames(seating);
  const { you, chairs, rematch } = seating;
  if (seating.event) {
    return (
      <Link href={ADDRESS.event(seating.event)} className="button primary large">
        {t("events.backToEvent")}
      </Link>
    );
  }
  if (rematch) {
    return (
      <Link href={ADDRESS.online(game.id, rematch)} className="button primary large">
        {t("online.nextMatch")}
      </Link>
    );
  }
  // A program that has exited cannot come back to its seat.
  const isGone = ({ removed, program, away }: SeatInfo): boolean => Boolean(removed || (program && away));
  if (you === undefined || chairs.every((chair, seat) => isGone(chair) || (seat === you && chairs.length > 1)))
    return null;
  const asked = chairs[you]?.wantsRematch;
  const namesWhere = (predicate: (seatInfo: SeatInfo) => unknown): string[] =>
    names.filter((_, seat) => chairs[seat] && predicate(chairs[seat]));
  const requesters = namesWhere(({ wantsRematch }) => wantsRematch);
  const gone = namesWhere(({ claimInMs, standIn }) => claimInMs !== undefined && !standIn);
  const waiting =
    gone.length > 0 ? t("online.rematchGone", { name: gone.join(", "), count: gone.length }) : t("online.rematchAsked");
  return (
    <>
      <p role="status" className="rematch-status" hidden={requesters.length === 0}>
        {asked ? waiting : t("online.rematchWanted", { name: requesters.join(", "), count: requesters.length })}
      </p>
      <Button primary className="large" disabled={asked} onClick={() => sendCommand({ type: "rematch" })}>
        {chairs.length > 1 ? t("end.rematch") : t("end.again")}
      </Button>
    </>
  );
}

interface OnlineEndProps {
  readonly onlineMatch: OnlineMatch;
  readonly state: MatchClientState;
  readonly match: Match;
  readonly justEnded: boolean;
}

export function OnlineEnd({ onlineMatch, state: { players, mySeats }, match, justEnded }: OnlineEndProps): ReactNode {
  const { game, seating } = onlineMatch;
  const { you, chairs, rematch, moveSeconds, days } = seating;
  const client = useMatchClient(
    game,
    useMemo(() => ({ ...readOnlyState(match, "all", mySeats), players }), [match, mySeats, players]),
  );
  const t = useText();
  const [last] = match.entriesFrom(-1);
  const leaver =
    last && "act" in last && last.act === "forfeit" && chairs[last.seat]?.removed ? client.names[last.seat] : undefined;
  // A new rematch redirects to itself, but someone who opens an old match is not redirected. With days per move, a
  // rematch is a challenge that the others have yet to accept, so only the player who asked for it is.
  const [initialRematch] = useState(justEnded ? undefined : rematch);
  const redirects = !initialRematch && (!days || (you !== undefined && chairs[you]?.wantsRematch));
  useEffect(() => {
    if (rematch && redirects) navigate(ADDRESS.online(game.id, rematch), { replace: true });
  }, [game, rematch, redirects]);

  /**
   * Creates a new match with other options. The other players have not agreed to those, so they must be invited again.
   */
  const playAgain = async (changes: object): Promise<void> => {
    if (you === undefined) return navigate(ADDRESS.playOnline(game.id));
    const next = await api.create({
      token: ownToken(),
      name: chairs[you]?.name ?? "",
      game: game.id,
      options: { ...match.options, ...changes },
      others: chairs.filter((_, seat) => seat !== you).map(({ bot }) => bot ?? "free"),
      moveSeconds,
      days,
    });
    if (next.ok) navigate(ADDRESS.online(game.id, next.value.id));
    else onlineMatch.refuse(next.error);
  };
  return (
    <EndScreen
      game={game}
      client={client}
      match={match}
      justEnded={justEnded && you !== undefined}
      playAgain={playAgain}
      playAgainButton={<Rematch onlineMatch={onlineMatch} />}
      reason={leaver && t("online.removed", { name: leaver })}
      online
    >
      {you !== undefined && <HeadToHead match={onlineMatch.id} />}
    </EndScreen>
  );
}

import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import type { Match } from "../../kernel/match.ts";
import type { Chair } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { readOnlyState } from "../match/clients/read-only-state.ts";
import { EndScreen } from "../match/end-screen.tsx";
import { useMatchClient } from "../match/use-match-client.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { ownToken } from "./identity.ts";
import type { Visit } from "./online-match.ts";
import { namesOf } from "./seat-list.tsx";
import { api } from "./server.ts";

function Rematch({ visit: { game, seating, ask } }: { readonly visit: Visit }): ReactNode {
  const t = useText();
  const { you, chairs, rematch } = seating;
  if (rematch) {
    return (
      <Link href={ADDRESS.online(game.id, rematch)} className="button primary">
        {t("online.nextMatch")}
      </Link>
    );
  }
  if (you === undefined) return null;
  const asked = chairs[you]?.wantsRematch;
  const namesWhere = (holds: (chair: Chair) => unknown): string[] =>
    namesOf(seating, t).filter((_, seat) => chairs[seat] && holds(chairs[seat]));
  const eager = namesWhere(({ wantsRematch }) => wantsRematch);
  const gone = namesWhere(({ claimInMs, standIn }) => claimInMs !== undefined && !standIn);
  const waiting =
    gone.length > 0 ? t("online.rematchGone", { name: gone.join(", "), count: gone.length }) : t("online.rematchAsked");
  return (
    <>
      <p role="status" className="rematch-news" hidden={eager.length === 0}>
        {asked ? waiting : t("online.rematchWanted", { name: eager.join(", "), count: eager.length })}
      </p>
      <Button primary disabled={asked} onClick={() => ask({ type: "rematch" })}>
        {chairs.length > 1 ? t("end.rematch") : t("end.again")}
      </Button>
    </>
  );
}

interface OnlineEndProps {
  readonly visit: Visit;
  readonly state: MatchClientState;
  readonly match: Match;
  readonly fresh: boolean;
}

export function OnlineEnd({ visit, state: { players, mySeats }, match, fresh }: OnlineEndProps): ReactNode {
  const { game, seating } = visit;
  const { you, chairs, rematch, moveSeconds } = seating;
  const client = useMatchClient(
    game,
    useMemo(() => ({ ...readOnlyState(match, "all", mySeats), players }), [match, mySeats, players]),
  );
  // Someone who comes to look at an old match is not sent on to the next.
  const [rematchAtFirst] = useState(fresh ? undefined : rematch);
  useEffect(() => {
    if (rematch && !rematchAtFirst) navigate(ADDRESS.online(game.id, rematch), { replace: true });
  }, [game, rematch, rematchAtFirst]);

  /** The others have not agreed to other options, so they are invited anew. */
  const playAgain = async (changes: object): Promise<void> => {
    if (you === undefined) return navigate(ADDRESS.playOnline(game.id));
    const next = await api.create({
      token: ownToken(),
      name: chairs[you]?.name ?? "",
      game: game.id,
      options: { ...match.options, ...changes },
      others: chairs.filter((_, seat) => seat !== you).map(({ bot }) => bot ?? "free"),
      moveSeconds,
    });
    if (next.ok) navigate(ADDRESS.online(game.id, next.value.id));
    else visit.refuse(next.error);
  };
  return (
    <EndScreen
      game={game}
      client={client}
      match={match}
      fresh={fresh && you !== undefined}
      playAgain={playAgain}
      again={<Rematch visit={visit} />}
      online
    />
  );
}

import type { ReactNode } from "react";
import { Link } from "wouter";
import { awaitsPlayer } from "../../protocol/awaits-player.ts";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useMyMatches } from "./use-my-matches.ts";

/** On a game's card: a link to the match of that game that has waited longest for the player, if there is one. */
export default function TurnLink({ game }: { readonly game: string }): ReactNode {
  const t = useText();
  const match = useMyMatches().findLast((one) => one.game === game && awaitsPlayer(one));
  return (
    match && (
      <Link href={ADDRESS.online(game, match.id)} className="button turn-link">
        {t(`online.standing.${match.challenge ? "received" : "yourTurn"}`)}
      </Link>
    )
  );
}

// A hook that holds the input state of the Cards match screen, and turns clicks and key presses into moves.

import { useState } from "react";
import type { Refusal, Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { useRefusal } from "../../../../ui/prompt.tsx";
import type { Cards } from "../../rules/cards/index.ts";
import { legalMoves, type Move, refuseMove } from "../../rules/cards/moves.ts";
import { type PendingDecision, pendingDecision } from "../../rules/cards/state.ts";
import { pawnOf } from "../../rules/island.ts";
import type { Question } from "../menu.tsx";
import { canLeave, savableTiles } from "./advice.ts";
import { useAskPreference, useAutoPass } from "./use-auto-pass.ts";
import { type Request, useRequest } from "./use-request.ts";

/** A move that lacks only its tile. */
export type Aim = { readonly seat: Seat } & (
  | { readonly type: "move" | "dry" | "fly" | "swim" | "sandbags" }
  | { readonly type: "lead"; readonly who: Seat }
  | { readonly type: "helicopter"; readonly seats: Seat[] }
);

export interface Turn {
  readonly decision: PendingDecision;
  /**
   * The seat at this screen that must make the decision. Undefined if there is none, or if the screen passes
   * automatically.
   */
  readonly seat: Seat | undefined;
  readonly legal: readonly Move[];
  readonly aim: Aim | undefined;
  readonly targets: readonly Cell[];
  readonly savable: readonly Cell[];
  readonly request: Request | undefined;
  readonly question: Question | undefined;
  readonly refusal: Refusal | undefined;
  refuse(refusal: Refusal | undefined): void;
  ask(question: Question | undefined): void;
  choose(aim: Aim | undefined): void;
  pick(cell: Cell): void;
  send(seat: Seat, move: Move): void;
}

const moveTo = ({ seat: _, ...aim }: Aim, cell: Cell): Move => ({ ...aim, cell });

/** A window (the pause before a draw) is passed automatically unless the player's preference says to ask. */
export function useTurn(client: MatchClient<Cards>, animating: boolean): Turn {
  const { view, acting, mySeats, result } = client;
  const [refusal, refuse] = useRefusal();
  const [chosen, setChosen] = useState<Aim>();
  const [question, ask] = useState<Question>();
  const askPreference = useAskPreference();
  const request = useRequest(client);
  const decision = pendingDecision(view);
  const targetsOf = (aim: Aim | undefined): Cell[] =>
    aim && !result
      ? [...view.island.tiles.keys()].filter((cell) => !refuseMove(view, aim.seat, moveTo(aim, cell)))
      : [];
  if (chosen && targetsOf(chosen).length === 0) setChosen(undefined);

  const mine = decision.seats.filter((seat) => mySeats.includes(seat));
  const savable = decision.for === "window" ? savableTiles(view, mine) : [];
  const isWorthAsking = savable.length > 0 || request !== undefined;
  const passes =
    decision.for === "window" &&
    !canLeave(view, mine) &&
    (askPreference === "never" || (askPreference === "danger" && !isWorthAsking));
  useAutoPass(client, passes && !animating && !chosen && !question ? acting : undefined);
  // A question about a card waits until that card has been shown.
  const seat = passes || (animating && decision.for !== "action") ? undefined : acting;

  const usual = (): Aim | undefined => {
    if (seat === undefined) return undefined;
    if (decision.for === "swim") return { seat, type: "swim" };
    if (decision.for !== "action") return undefined;
    return { seat, type: view.actionsLeft === 0 && view.spareDrying ? "dry" : "move" };
  };
  const aim = chosen ?? usual();
  const send = (sender: Seat, move: Move): void => {
    const answers = decision.for === "window" && (move.type === "sandbags" || move.type === "helicopter");
    void client.send(sender, answers ? { ...move, window: view.draws } : move).then((refused) => {
      refuse(refused);
      const driesAgain = move.type === "dry" && view.roles[sender] === "engineer" && !view.spareDrying;
      if (!refused) setChosen(driesAgain ? { seat: sender, type: "dry" } : undefined);
    });
  };
  return {
    decision,
    seat,
    legal: seat === undefined ? [] : legalMoves(view, seat),
    aim,
    targets: targetsOf(aim),
    savable: seat === undefined ? [] : savable,
    request: animating ? undefined : request,
    question,
    refusal,
    refuse,
    ask,
    send,
    choose(next) {
      refuse(undefined);
      setChosen(next);
    },
    pick(cell) {
      if (!aim) return;
      // Picking one's own tile can only mean drying it.
      const drying = { type: "dry", cell } as const;
      const own = aim.type === "move" && cell === pawnOf(view.island, aim.seat) && !refuseMove(view, aim.seat, drying);
      send(aim.seat, own ? drying : moveTo(aim, cell));
    },
  };
}

// A hook that holds the input state of the Keys match screen, and turns clicks and key presses into moves.

import { useState } from "react";
import type { Refusal } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { useRefusal } from "../../../../ui/prompt.tsx";
import { criticalTiles } from "../../rules/flooding.ts";
import { missingArtefacts, pawnOf } from "../../rules/island.ts";
import { type Action, legalActions, type Move } from "../../rules/keys/actions.ts";
import type { Keys } from "../../rules/keys/index.ts";
import { handOf, type Position } from "../../rules/keys/state.ts";
import type { Target } from "../guide.ts";

interface Turn {
  /** The legal actions. Empty unless it is the turn of a player at this screen. */
  readonly legal: readonly Action[];
  readonly tool: Target;
  readonly targets: readonly Cell[];
  readonly advice: Advice;
  readonly refusal: Refusal | undefined;
  refuse(refusal: Refusal | undefined): void;
  choose(tool: Target): void;
  pick(cell: Cell): void;
  send(move: Move): void;
}

type Advice = "end" | "dry" | "take" | "rescue" | "leave" | "fetch" | "search";

function advise(position: Position, legal: readonly Action[], tool: Target): Advice {
  const missing = missingArtefacts(position.island);
  const hand = handOf(position, position.active);
  const danger = criticalTiles(position.island);
  if (position.actionsLeft === 0) return "end";
  if (tool === "dry") return "dry";
  if (legal.some(({ type }) => type === "take")) return "take";
  if (legal.some((action) => action.type === "dry" && danger.includes(action.cell))) return "rescue";
  if (missing.length === 0) return "leave";
  return missing.some((element) => hand[element] >= position.options.keys) ? "fetch" : "search";
}

export function useTurn(client: MatchClient<Keys>): Turn {
  const { view, acting } = client;
  const [refusal, refuse] = useRefusal();
  const [chosen, setChosen] = useState<Target>("move");
  const legal = acting === undefined ? [] : legalActions(view);
  const targetsOf = (tool: Target): Cell[] => legal.flatMap((action) => (action.type === tool ? [action.cell] : []));
  const canDry = targetsOf("dry").length > 0;
  const tool = canDry ? chosen : "move";

  const send = (move: Move): void => {
    if (acting === undefined) return;
    void client.send(acting, move).then((refused) => {
      refuse(refused);
      if (!refused) setChosen("move");
    });
  };
  return {
    legal,
    tool,
    targets: targetsOf(tool),
    advice: advise(view, legal, tool),
    refusal,
    refuse,
    send,
    choose(next) {
      const refused = next === "dry" && !canDry;
      refuse(refused ? { code: "nothing-to-dry" } : undefined);
      if (!refused) setChosen(next);
    },
    // Picking one's own tile can only mean drying it.
    pick: (cell) =>
      send({ type: cell === pawnOf(view.island, view.active) && targetsOf("dry").includes(cell) ? "dry" : tool, cell }),
  };
}

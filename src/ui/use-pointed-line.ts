import { useState } from "react";
import type { GameTypes } from "../kernel/game.ts";
import type { HistoryLine } from "../kernel/narrator.ts";
import type { MatchClientState } from "./match-client.ts";
import { useNewEvents } from "./use-new-events.ts";

/** Holds the line of the history whose cells the board highlights, until the next move. */
export function usePointedLine<G extends GameTypes>(
  client: MatchClientState<G>,
): readonly [line: HistoryLine | undefined, setLine: (line: HistoryLine | undefined) => void] {
  const [line, setLine] = useState<HistoryLine>();
  useNewEvents(client, () => setLine(undefined));
  return [line, setLine];
}

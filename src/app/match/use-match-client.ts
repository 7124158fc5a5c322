import { useLayoutEffect, useMemo } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { Seat } from "../../kernel/game.ts";
import { youAmong } from "../../kernel/player.ts";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient, MatchClientState } from "../../ui/match-client.ts";
import { noteNewTurn, notePlayedPress } from "../../ui/press-guard.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { createNarration } from "./narration.ts";

/**
 * Builds the `MatchClient` that a game's screens receive: a client's state, plus the players' names and the narration of
 * events in the reader's language. `own` are the reader's seats.
 */
export function useMatchClient(
  game: Manifest,
  state: MatchClientState,
  own: readonly Seat[] = state.mySeats,
): MatchClient {
  const locale = useLocale();
  const narrator = useLazyModule(game.narrator);
  const { options, players } = state;
  const reader = youAmong(players, own);
  // Each state brings a new list. An empty one is dropped, or every event would be narrated again at each move.
  const standInSeats = state.standInSeats?.length ? state.standInSeats : undefined;
  const narration = useMemo(
    () => createNarration({ narrator, locale, options, players, reader, standInSeats }),
    [narrator, locale, options, players, reader, standInSeats],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: the effect must run whenever the acting seat changes
  useLayoutEffect(noteNewTurn, [state.acting]);
  const { realTime } = useLazyModule(game.rules);
  return useMemo(() => {
    const send: MatchClient["send"] = (seat, move) => {
      // A real-time game sends its keys on a timer, and two quick presses there are both deliberate.
      if (!realTime) notePlayedPress();
      return state.send(seat, move);
    };
    return { ...state, ...narration(state.log), send };
  }, [state, narration, realTime]);
}

import { useLayoutEffect, useMemo } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { GameEvent, Seat } from "../../kernel/game.ts";
import { namePlayers } from "../../kernel/language.ts";
import type { HistoryLine } from "../../kernel/narrator.ts";
import { youAmong } from "../../kernel/player.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClient, MatchClientState } from "../../ui/match-client.ts";
import { noteNewTurn, notePlayedPress } from "../../ui/press-guard.ts";
import { useLazyModule } from "../shell/lazy-module.ts";

/** Adds the reader's language to a table's state: the players' names, and the words for each event. `own` are the reader's seats. */
export function useMatchClient(
  game: Manifest,
  state: MatchClientState,
  own: readonly Seat[] = state.mySeats,
): MatchClient {
  const t = useText();
  const narrator = useLazyModule(game.narrator);
  const { options, players } = state;
  const reader = youAmong(players, own);
  // Each state brings a new list. An empty one is dropped, or every event would be worded again at each move.
  const standInSeats = state.standInSeats?.length ? state.standInSeats : undefined;
  const localised = useMemo(() => {
    const names = namePlayers(players, t, reader).map((name, seat) => {
      if (!standInSeats?.includes(seat)) return name;
      return seat === reader ? t("player.yourStandIn") : t("player.standIn", { name });
    });
    const you = reader !== undefined && standInSeats?.includes(reader) ? undefined : reader;
    const narrated = new WeakMap<GameEvent, readonly HistoryLine[]>();
    const narrate = (event: GameEvent): readonly HistoryLine[] => {
      const lines = narrated.get(event) ?? narrator.narrate(event, { t, options, names, you });
      narrated.set(event, lines);
      return lines;
    };
    return { names, you, narrate };
  }, [narrator, t, options, players, reader, standInSeats]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is for each change of seat
  useLayoutEffect(noteNewTurn, [state.acting]);
  const { realTime } = useLazyModule(game.rules);
  return useMemo(() => {
    const send: MatchClient["send"] = (seat, move) => {
      // A real-time game sends its keys by the clock, and two quick presses there are both meant.
      if (!realTime) notePlayedPress();
      return state.send(seat, move);
    };
    return { ...state, ...localised, send };
  }, [state, localised, realTime]);
}

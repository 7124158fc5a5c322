import { useMemo } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { GameEvent } from "../../kernel/game.ts";
import { namePlayers } from "../../kernel/language.ts";
import { youAmong } from "../../kernel/player.ts";
import type { StoryLine } from "../../kernel/story.ts";
import type { Table, TableState } from "../../ui/table.ts";
import { useText } from "../../ui/wording.ts";
import { usePart } from "../use-part.ts";

/** Adds the reader's language to a table's state: the players' names, and the words for each event. */
export function useTable(game: Manifest, state: TableState): Table {
  const t = useText();
  const story = usePart(game.story);
  const { options, players } = state;
  const you = youAmong(players, state.mySeats);
  const words = useMemo(() => {
    const names = namePlayers(players, t, you);
    const told = new WeakMap<GameEvent, readonly StoryLine[]>();
    const tell = (event: GameEvent): readonly StoryLine[] => {
      const lines = told.get(event) ?? story.tell(event, { t, options, names });
      told.set(event, lines);
      return lines;
    };
    return { names, you, tell };
  }, [story, t, options, players, you]);
  return useMemo(() => ({ ...state, ...words }), [state, words]);
}

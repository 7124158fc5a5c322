// The React hook through which a player enters a word in Hidden Words, by keys, taps or a drag across the dice.

import { type ComponentProps, type PointerEvent, useMemo, useRef } from "react";
import type { Cell } from "../../../kernel/grid.ts";
import type { Board } from "../../../ui/board.tsx";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { createStore, useStore } from "../../../ui/store.ts";
import type { Fold } from "../rules/letters.ts";
import { MIN_LETTERS } from "../rules/options.ts";
import { type Path, sideOf, type Tray } from "../rules/tray.ts";
import {
  cellsCrossed,
  cellUnder,
  EMPTY,
  fromPath,
  fromText,
  type PartialWord,
  type Point,
  pathAfterDrag,
  pathAfterTap,
  wordOf,
} from "./partial-word.ts";
import { letterSound } from "./sounds.ts";

export interface WordInput {
  readonly partial: PartialWord;
  readonly drag: ComponentProps<typeof Board>["drag"];
  type(text: string): void;
  pick(cell: Cell): void;
  submit(): void;
}

interface Stroke {
  readonly pointer: number;
  readonly from: Cell;
  /** Whether the stroke began on the word's last die. */
  readonly onLast: boolean;
  at: Point;
  moved: boolean;
}

/**
 * Holds the word being entered, and clears it when `turn` changes. Each input reads the store and not the last render,
 * and a word is sent without waiting for the referee's answer, so no input is lost however fast it comes.
 */
export function useWordInput(
  tray: Tray,
  lettersOf: Fold,
  turn: number | undefined,
  onWord: (word: string, path: Path) => void,
): WordInput {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each turn gets a store of its own
  const store = useMemo(() => createStore(EMPTY), [turn]);
  const stroke = useRef<Stroke>(undefined);
  const side = sideOf(tray);

  function change(partial: PartialWord): void {
    const last = partial.path.at(-1);
    if (last !== undefined && last !== store.get().path.at(-1)) playSound(letterSound(partial.path.length - 1));
    store.set(partial);
  }

  function setPath(path: Path): void {
    if (path !== store.get().path) change(fromPath(tray, path));
  }

  function submit(): void {
    const { text, path } = store.get();
    const word = wordOf(text);
    store.set(EMPTY);
    if (word) onWord(word, path);
  }

  function pick(cell: Cell): void {
    const { text, path } = store.get();
    if (path.at(-1) !== cell) setPath(pathAfterTap(tray, path, cell));
    else if (text.length >= MIN_LETTERS) submit();
    else setPath(path.slice(0, -1));
  }

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = currentTarget.getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * side, y: ((clientY - box.top) / box.height) * side };
  }

  function endStroke(): void {
    const ended = stroke.current;
    stroke.current = undefined;
    if (ended?.moved && store.get().path.length > 1) submit();
    else if (ended?.moved) store.set(EMPTY);
    else if (ended?.onLast) pick(ended.from);
  }

  const drag: WordInput["drag"] = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      // A second thumb may land before the first has left.
      endStroke();
      event.currentTarget.setPointerCapture(event.pointerId);
      const at = pointOf(event);
      const from = cellUnder(side, at);
      const onLast = store.get().path.at(-1) === from;
      stroke.current = { pointer: event.pointerId, from, onLast, at, moved: false };
      if (!onLast) pick(from);
    },
    onPointerMove(event) {
      const now = stroke.current;
      if (now?.pointer !== event.pointerId) return;
      const to = pointOf(event);
      for (const cell of cellsCrossed(side, now.at, to)) {
        if (!now.moved && cell === now.from) continue;
        setPath(pathAfterDrag(tray, store.get().path, cell));
        now.moved = true;
      }
      now.at = to;
    },
    onPointerUp(event) {
      if (stroke.current?.pointer === event.pointerId) endStroke();
    },
    onPointerCancel() {
      stroke.current = undefined;
    },
  };

  return { partial: useStore(store), drag, type: (text) => change(fromText(tray, text, lettersOf)), pick, submit };
}

import type { Lexicon, Word } from "./lexicon.ts";
import { nextCells, type Path, type Tray } from "./tray.ts";

/** Every word of the lexicon that a square tray holds, once each. */
export function solve(tray: Tray, lexicon: Lexicon): Word[] {
  const found = new Map<string, Word>();
  function extend(path: Path, before: string): void {
    for (const cell of nextCells(tray, path)) {
      const letters = before + tray[cell];
      if (!lexicon.hasPrefix(letters)) continue;
      const word = lexicon.find(letters);
      if (word) found.set(letters, word);
      extend([...path, cell], letters);
    }
  }
  extend([], "");
  return [...found.values()];
}

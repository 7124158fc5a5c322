import { allCells, type Cell, neighbours, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";

/** The upper faces of the dice, row by row, in lower case. A face may hold two letters. */
export type Tray = readonly string[];
export type Path = readonly Cell[];

export function sideOf(tray: readonly unknown[]): number {
  return Math.sqrt(tray.length);
}

export function spell(tray: Tray, path: Path): string {
  return path.map((cell) => tray[cell]).join("");
}

/** The dice that can come next: any at first, then the unused neighbours of the last. */
export function nextCells(tray: Tray, path: Path): Cell[] {
  const last = path.at(-1);
  if (last === undefined) return allCells(sideOf(tray));
  return neighbours(sideOf(tray), last, SIDES_AND_CORNERS).filter((cell) => !path.includes(cell));
}

/** A path that spells these plain letters. An `unfinished` word may stop halfway through a face, at the Q of Qu. */
export function trace(tray: Tray, letters: string, unfinished = false): Path | undefined {
  function follow(path: Path, rest: string): Path | undefined {
    if (rest === "") return path;
    for (const cell of nextCells(tray, path)) {
      const face = tray[cell] ?? "";
      const fits = rest.startsWith(face) || (unfinished && face.startsWith(rest));
      const whole = fits && follow([...path, cell], rest.slice(face.length));
      if (whole) return whole;
    }
    return undefined;
  }
  return follow([], letters);
}

export function faceName(face: string): string {
  return face.charAt(0).toUpperCase() + face.slice(1);
}

export function rowsOf(tray: Tray): string[][] {
  const side = sideOf(tray);
  return Array.from({ length: side }, (_, row) => tray.slice(row * side, (row + 1) * side).map(faceName));
}

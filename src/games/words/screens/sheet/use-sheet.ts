// The React hook that holds the chosen sheet, and keeps its code in the address so that a reload gives the same boards.

import { useEffect, useState } from "react";
import type { Options } from "../../rules/options.ts";
import { formatSheetCode, parseSheetCode, randomSheetSeed, type Sheet } from "./sheet.ts";

/** The query parameter that holds the code. It comes before the `#`, since what follows that names only the page. */
const PARAMETER = "sheet";
const DEFAULT_COUNT = 3;

export interface SheetState {
  readonly sheet: Sheet;
  /** The address held a code that names no sheet, so `sheet` is a new one. */
  readonly badAddress: boolean;
}

function writeCode(code: string | undefined): void {
  const url = new URL(location.href);
  if (code === undefined) url.searchParams.delete(PARAMETER);
  else url.searchParams.set(PARAMETER, code);
  history.replaceState(history.state, "", url);
}

function initialState({ language, size }: Options): SheetState {
  const code = new URLSearchParams(location.search).get(PARAMETER);
  const named = parseSheetCode(code ?? "");
  return {
    sheet: named ?? { language, size, count: DEFAULT_COUNT, seed: randomSheetSeed() },
    badAddress: code !== null && !named,
  };
}

/** Starts with the sheet of the address, or else with a new one in the language and size of `options`. */
export function useSheet(options: Options): [SheetState, (changes: Partial<Sheet>) => void] {
  const [state, setState] = useState(() => initialState(options));
  const code = formatSheetCode(state.sheet);
  useEffect(() => writeCode(code), [code]);
  // The code is removed on leaving, because links change only what follows the `#` and would carry it along.
  useEffect(() => () => writeCode(undefined), []);
  return [state, (changes) => setState(({ sheet }) => ({ sheet: { ...sheet, ...changes }, badAddress: false }))];
}

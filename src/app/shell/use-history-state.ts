import { useState } from "react";

/**
 * Like `useState`, but stored in the page's entry of the browser's history, so that Back and a reload restore it. The
 * value is one of `choices`, initially the first.
 */
export function useHistoryState<Value>(
  name: string,
  choices: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => choices.find((choice) => choice === history.state?.[name]) ?? choices[0]);
  const change = (next: Value): void => {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  };
  return [value, change];
}

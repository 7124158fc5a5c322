import { useState } from "react";

/** One of `choices`, at first the first. It is kept with the page's entry in the history, so Back and a reload find it. */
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

import { useEffectEvent, useLayoutEffect } from "react";

/** A text field uses every key. A slider, a switch or a list uses no letter, digit or sign. */
function isUsedByField(key: string): boolean {
  const focus = document.activeElement;
  if (!(focus instanceof HTMLInputElement || focus instanceof HTMLSelectElement)) return false;
  return !/^(range|checkbox|radio|select-one)$/.test(focus.type) || !/^\S$/.test(key);
}

/** True when a key belongs to the browser, a text field or an open dialog, and not to the game. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  return (
    (event.key !== "Escape" && isUsedByField(event.key)) ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]") !== null
  );
}

/** Keys are named as in `KeyboardEvent.key`, in lower case. With `first`, they are taken before other hotkeys are, but never from a grid. */
export function useHotkeys(actions: Readonly<Record<string, (() => void) | undefined>>, { first = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // A French keyboard needs Shift for digits, so they also go by position.
    const action = actions[event.key.toLowerCase()] ?? actions[/^Digit(\d)$/.exec(event.code)?.[1] ?? ""];
    if (!action || event.repeat || isKeyTaken(event)) return;
    if (first && document.activeElement?.role === "gridcell") return;
    event.preventDefault();
    action();
  });
  // Before the page is painted, so that a key pressed at its first sight is heard.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, first);
    return () => removeEventListener("keydown", onKey, first);
  }, [first]);
}

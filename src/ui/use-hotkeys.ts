// Binds keyboard shortcuts for as long as a component is mounted.

import { useEffectEvent, useLayoutEffect } from "react";

/**
 * Whether the focused field needs this key. A text field needs every key; a slider, a switch or a list needs no letter,
 * digit or sign.
 */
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

/**
 * Keys are named as in `KeyboardEvent.key`, in lower case. With `first`, these shortcuts take priority over others,
 * except while a board's cell has the focus.
 */
export function useHotkeys(actions: Readonly<Record<string, (() => void) | undefined>>, { first = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // A French keyboard needs Shift for digits, so digits are also matched by position.
    const action = actions[event.key.toLowerCase()] ?? actions[/^Digit(\d)$/.exec(event.code)?.[1] ?? ""];
    if (!action || event.repeat || isKeyTaken(event)) return;
    if (first && document.activeElement?.role === "gridcell") return;
    event.preventDefault();
    action();
  });
  // A layout effect runs before the page is painted, so that no key pressed on a visible page is missed.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, first);
    return () => removeEventListener("keydown", onKey, first);
  }, [first]);
}

import { useEffect, useEffectEvent } from "react";

/** True when a key belongs to the browser, a text field or an open dialog, and not to the game. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  const typing =
    (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) && event.key !== "Escape";
  return (
    typing ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]") !== null
  );
}

/** Keys are named as in `KeyboardEvent.key`, in lower case. */
export function useHotkeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // A French keyboard needs Shift for digits, so they also go by position.
    const action = actions[event.key.toLowerCase()] ?? actions[/^Digit(\d)$/.exec(event.code)?.[1] ?? ""];
    if (!action || event.repeat || isKeyTaken(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

import { type RefObject, useEffect } from "react";

let lastFocused: Element | undefined;

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) lastFocused = target;
});

function isFocusLost(): boolean {
  if (!lastFocused || (lastFocused.isConnected && !lastFocused.matches(":disabled"))) return false;
  return document.activeElement === document.body || document.activeElement === lastFocused;
}

/** Focuses `fallback` whenever the focused control is removed or disabled, so that the keyboard keeps its place. */
export function useFocusFallback(fallback: RefObject<HTMLElement | null>, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return undefined;
    const check = (): void => {
      if (isFocusLost()) fallback.current?.focus({ preventScroll: true });
    };
    // This runs after the other effects of the same render, which may have a better place for the focus.
    queueMicrotask(check);
    const observer = new MutationObserver(check);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => observer.disconnect();
  }, [fallback, enabled]);
}

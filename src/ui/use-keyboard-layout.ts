// Detects the player's keyboard layout, from the browser's Keyboard API or from the keys that they press.

import { guessLayout, type KeyboardLayout, learnKey } from "./keyboard-layout.ts";
import { createStore, useStore } from "./store.ts";

/** Only Chromium has `keyboard`, and only on a secure page. */
const browser: Navigator & { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } } = navigator;

const layout = createStore(guessLayout(browser.language));

function learn(code: string, key: string): void {
  const next = learnKey(layout.get(), code, key);
  if (next !== layout.get()) layout.set(next);
}

browser.keyboard?.getLayoutMap?.().then(
  (keys) => {
    for (const [code, key] of keys) learn(code, key);
  },
  // The browser refuses a page in a frame. Key presses then reveal the layout, as in other browsers.
  () => undefined,
);

addEventListener(
  "keydown",
  ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    // A form that the browser fills in sends this event with no key.
    if (code && !shiftKey && !altKey && !ctrlKey && !metaKey) learn(code, key);
  },
  { capture: true },
);

/** This keyboard's layout, to label the keys that a game reads by their position. */
export function useKeyboardLayout(): KeyboardLayout {
  return useStore(layout);
}

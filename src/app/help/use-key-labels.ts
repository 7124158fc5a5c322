import { labelKeys } from "../../ui/keyboard-layout.ts";
import { useText } from "../../ui/locale.ts";
import type { Screens } from "../../ui/screens.ts";
import { useKeyboardLayout } from "../../ui/use-keyboard-layout.ts";

/**
 * Returns a function that replaces key codes in a text, such as `[KeyW]`, with the labels that those keys have on this
 * player's keyboard and with their key bindings.
 */
export function useKeyLabels(screens: Screens): (text: string) => string {
  const t = useText();
  const layout = useKeyboardLayout();
  return (text) => labelKeys({ ...layout, ...screens.keyLabels?.(layout, t) }, text);
}

import { labelKeys } from "../../ui/keyboard-layout.ts";
import { useText } from "../../ui/locale.ts";
import type { Screens } from "../../ui/screens.ts";
import { useKeyboardLayout } from "../../ui/use-keyboard-layout.ts";

/** Gives the way to name the keys in a game's text, as this player's keyboard and settings have them. */
export function useKeyLabels(screens: Screens): (text: string) => string {
  const t = useText();
  const layout = useKeyboardLayout();
  return (text) => labelKeys({ ...layout, ...screens.keyLabels?.(layout, t) }, text);
}

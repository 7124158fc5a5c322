import { BINDINGS_KEY, labelBindings, parseBindings } from "../../ui/key-bindings.ts";
import { labelKeys } from "../../ui/keyboard-layout.ts";
import { useText } from "../../ui/locale.ts";
import { preferences } from "../../ui/preferences.ts";
import { useKeyboardLayout } from "../../ui/use-keyboard-layout.ts";

/**
 * Returns a function that replaces key codes in a text, such as `[KeyW]`, with the labels that those keys have on this
 * player's keyboard and with their key bindings.
 */
export function useKeyLabels(): (text: string) => string {
  const t = useText();
  const layout = useKeyboardLayout();
  return (text) => labelKeys(labelBindings(parseBindings(preferences.get()[BINDINGS_KEY]), layout, t), text);
}

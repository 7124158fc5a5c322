// Works out the labels on the player's keys (QWERTY, AZERTY…), for games that read keys by their position.

/** What is printed on keys, by `KeyboardEvent.code`. A key that is left out has its QWERTY letter. */
export type KeyboardLayout = Readonly<Record<string, string>>;

const AZERTY: KeyboardLayout = { KeyQ: "A", KeyW: "Z", KeyA: "Q", KeyZ: "W", KeyM: "," };
const AZERTY_LOCALES = /^(fr(-FR)?|(fr|nl)-BE)$/i;

/** The likeliest layout for a browser's locale, until the keyboard itself has been seen. */
export function guessLayout(locale: string): KeyboardLayout {
  return AZERTY_LOCALES.test(locale) ? AZERTY : {};
}

export function labelOf(layout: KeyboardLayout, code: string): string {
  return layout[code] ?? code.replace(/^Key/, "");
}

/**
 * Returns the layout, updated with the fact that `code` typed `key`. One key that tells AZERTY from QWERTY also settles
 * the other keys that differ.
 */
export function learnKey(layout: KeyboardLayout, code: string, key: string): KeyboardLayout {
  const label = key.toUpperCase();
  if (!code.startsWith("Key") || !/^\S$/u.test(label) || label === labelOf(layout, code)) return layout;
  if (AZERTY[code] === label) return { ...layout, ...AZERTY };
  const others = Object.entries(layout).filter(([other, known]) => !(code in AZERTY && AZERTY[other] === known));
  return { ...Object.fromEntries(others), [code]: label };
}

/** Replaces each code in brackets, such as `[KeyW]`, by that key's label. */
export function labelKeys(layout: KeyboardLayout, text: string): string {
  return text.replace(/\[(\w+)\]/g, (_, code: string) => labelOf(layout, code));
}

// The colour theme that the player chose: light, dark or the system's.

import { preferences } from "../../ui/preferences.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export function chosenTheme(): Theme {
  return THEMES.find((theme) => theme === preferences.get().theme) ?? "auto";
}

/** Sets the theme on the `<html>` element, now and whenever the preference changes. */
export function syncTheme(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = chosenTheme();
  };
  preferences.subscribe(apply);
  apply();
}

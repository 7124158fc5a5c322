// The content of the settings dialog: language, theme and sound.

import languageNames from "language-names:all";
import type { ReactNode } from "react";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { isSoundOn, playSound, SOUNDS } from "../../ui/sound.ts";
import { useStore } from "../../ui/store.ts";
import { chosenTheme, THEMES } from "./theme.ts";

export function Settings(): ReactNode {
  const { t, language } = useLocale();
  useStore(preferences);
  return (
    <>
      <Choice
        label={t("settings.language")}
        value={language}
        choices={LANGUAGES}
        nameOf={(choice) => languageNames[choice] ?? choice}
        onChange={(choice) => setPreferences({ language: choice })}
      />
      <Choice
        label={t("settings.theme")}
        value={chosenTheme()}
        choices={THEMES}
        nameOf={(theme) => t(`settings.themes.${theme}`)}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Toggle
        label={t("settings.sound")}
        value={isSoundOn()}
        onChange={(sound) => {
          setPreferences({ sound });
          playSound(SOUNDS.tap);
        }}
      />
    </>
  );
}

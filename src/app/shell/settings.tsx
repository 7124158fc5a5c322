import type { ReactNode } from "react";
import { LANGUAGES } from "../../kernel/language.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { prefer, preferences } from "../../ui/preferences.ts";
import { isSoundOn, playSound, SOUNDS } from "../../ui/sound.ts";
import { useSource } from "../../ui/store.ts";
import { chosenTheme, THEMES } from "./theme.ts";

export function Settings(): ReactNode {
  const { t, language } = useLocale();
  useSource(preferences);
  return (
    <>
      <Choice
        label={t("settings.language")}
        value={language}
        choices={LANGUAGES}
        nameOf={(choice) => t(`settings.languages.${choice}`)}
        onChange={(choice) => prefer({ language: choice })}
      />
      <Choice
        label={t("settings.theme")}
        value={chosenTheme()}
        choices={THEMES}
        nameOf={(theme) => t(`settings.themes.${theme}`)}
        onChange={(theme) => prefer({ theme })}
      />
      <Toggle
        label={t("settings.sound")}
        value={isSoundOn()}
        onChange={(sound) => {
          prefer({ sound });
          playSound(SOUNDS.tap);
        }}
      />
    </>
  );
}

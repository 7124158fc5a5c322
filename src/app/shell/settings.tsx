// The content of the settings dialog: language, theme, volumes and vibration.

import languageNames from "language-names:all";
import type { ReactNode } from "react";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { canVibrate, isVibrationOn, vibrate } from "../../ui/effects/vibrate.ts";
import { Choice, Slider, Toggle } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { CHANNELS, setVolume, volumeOf } from "../../ui/sound/volume.ts";
import { useStore } from "../../ui/store.ts";
import { chosenTheme, THEMES } from "./theme.ts";

/** Lets the player hear the new volume. The synthesiser loads on demand, since the home page has no other use for it. */
async function playSample(): Promise<void> {
  const [{ playSound }, { COMMON_SOUNDS }] = await Promise.all([
    import("../../ui/sound/play-sound.ts"),
    import("../../ui/sound/common-sounds.ts"),
  ]);
  playSound(COMMON_SOUNDS.tap);
}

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
      {CHANNELS.map((channel) => (
        <Slider
          key={channel}
          label={t(`settings.volumes.${channel}`)}
          value={volumeOf(channel)}
          onChange={(volume) => {
            setVolume(channel, volume);
            if (channel === "effects") void playSample().catch(() => undefined);
          }}
        />
      ))}
      {canVibrate() && (
        <Toggle
          label={t("settings.vibration")}
          value={isVibrationOn()}
          onChange={(vibration) => {
            setPreferences({ vibration });
            vibrate("strong");
          }}
        />
      )}
    </>
  );
}

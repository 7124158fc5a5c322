import musicalNotes from "game-icon:musical-notes";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { preferences } from "../../ui/preferences.ts";
import { toggleMusic, volumeOf } from "../../ui/sound/volume.ts";
import { useStore } from "../../ui/store.ts";

/** The header's button that turns the music off and on. */
export function MusicButton(): ReactNode {
  const t = useText();
  useStore(preferences);
  const isOn = volumeOf("music") > 0;
  return (
    <Button
      className={clsx("music-button", !isOn && "muted")}
      icon={musicalNotes}
      label={t("settings.volumes.music")}
      aria-pressed={isOn}
      onClick={toggleMusic}
    />
  );
}

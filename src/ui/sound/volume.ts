// The player's two volumes, for sound effects and for music, each from 0 to 1.

import { preferences, setPreferences } from "../preferences.ts";

export const CHANNELS = ["effects", "music"] as const;
export type Channel = (typeof CHANNELS)[number];

const DEFAULT_VOLUMES: Readonly<Record<Channel, number>> = { effects: 0.8, music: 0.5 };

function storedVolume(name: string): number | undefined {
  const stored = preferences.get()[name];
  return typeof stored === "number" && stored >= 0 && stored <= 1 ? stored : undefined;
}

export function volumeOf(channel: Channel): number {
  // The first release had one switch, `sound`. Someone who turned it off hears nothing until they set a volume.
  return storedVolume(`volume.${channel}`) ?? (preferences.get().sound === false ? 0 : DEFAULT_VOLUMES[channel]);
}

export function setVolume(channel: Channel, volume: number): void {
  setPreferences({ [`volume.${channel}`]: volume });
}

/** Silences the music, or brings it back at the volume that it had. */
export function toggleMusic(): void {
  const volume = volumeOf("music");
  if (volume > 0) setPreferences({ "volume.music": 0, "volume.musicBefore": volume });
  else setVolume("music", storedVolume("volume.musicBefore") ?? DEFAULT_VOLUMES.music);
}

import { preferences } from "./preferences.ts";

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on. */
export type Sound = readonly number[];

export const SOUNDS = {
  tap: [0.4, 0.02, 520, 0, 0.01, 0.04, 1, 1.5],
  refuse: [0.5, 0, 150, 0.01, 0.06, 0.08, 2, 1, -2],
  win: [0.8, 0, 523, 0.02, 0.35, 0.4, 1, 1.2, 0, 0, 131, 0.09, 0.09],
  lose: [0.7, 0, 330, 0.02, 0.35, 0.4, 1, 1.2, 0, 0, -55, 0.15, 0.15],
} as const satisfies Record<string, Sound>;

let synthesiser: Promise<typeof import("zzfx") | undefined> | undefined;
const samplesByShape = new Map<string, Float32Array>();

export function isSoundOn(): boolean {
  return preferences.get().sound !== false;
}

export function playSound(sound: Sound): void {
  // ZzFX opens an audio context as it loads, which a browser allows only after a gesture.
  if (!isSoundOn() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  synthesiser ??= import("zzfx").catch(() => undefined);
  void synthesiser.then((loaded) => {
    if (!loaded) return;
    // Making the samples takes milliseconds, so a sound's randomness is put in its speed instead.
    const [volume = 1, randomness = 0, ...shape] = sound;
    const samples = samplesByShape.get(shape.join()) ?? new Float32Array(loaded.ZZFX.buildSamples(1, 0, ...shape));
    samplesByShape.set(shape.join(), samples);
    loaded.ZZFX.playSamples([samples], volume, 1 + randomness * (2 * Math.random() - 1));
  });
}

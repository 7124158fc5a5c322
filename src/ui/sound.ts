// Plays sound effects, which the ZzFX library synthesises from a few numbers each.

import { preferences } from "./preferences.ts";

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on. */
export type Sound = readonly number[];

export const SOUNDS = {
  tap: [0.4, 0.02, 520, 0, 0.01, 0.04, 1, 1.5],
  refuse: [0.5, 0, 150, 0.01, 0.06, 0.08, 2, 1, -2],
  win: [0.8, 0, 523, 0.02, 0.35, 0.4, 1, 1.2, 0, 0, 131, 0.09, 0.09],
  lose: [0.7, 0, 330, 0.02, 0.35, 0.4, 1, 1.2, 0, 0, -55, 0.15, 0.15],
} as const satisfies Record<string, Sound>;

/** The events during which a browser lets a page start its audio. */
const GESTURES = ["touchend", "click", "keydown"];

type Synthesiser = typeof import("zzfx").ZZFX;

let loading: Promise<Synthesiser | undefined> | undefined;
/** The last sound asked for while the audio was stopped. Earlier ones are dropped, or they would all play at once. */
let pendingSound: Sound | undefined;
const samplesByShape = new Map<string, Float32Array>();

export function isSoundOn(): boolean {
  return preferences.get().sound !== false;
}

function play(synthesiser: Synthesiser, sound: Sound): void {
  // Making the samples takes milliseconds, so a sound's randomness is put in its speed instead.
  const [volume = 1, randomness = 0, ...shape] = sound;
  const samples = samplesByShape.get(shape.join()) ?? new Float32Array(synthesiser.buildSamples(1, 0, ...shape));
  samplesByShape.set(shape.join(), samples);
  synthesiser.playSamples([samples], volume, 1 + randomness * (2 * Math.random() - 1));
}

async function resume(synthesiser: Synthesiser): Promise<void> {
  try {
    await synthesiser.audioContext.resume();
  } catch {
    // The device is busy, as during a call. The next gesture tries again.
    return;
  }
  if (pendingSound) play(synthesiser, pendingSound);
  pendingSound = undefined;
}

/** Loads ZzFX. iOS opens its audio context suspended, interrupts it for a call or another app, and resumes it only in a gesture. */
async function load(): Promise<Synthesiser> {
  const { ZZFX } = await import("zzfx");
  const onGesture = (): void => {
    if (ZZFX.audioContext.state === "running" || !isSoundOn()) return;
    pendingSound = undefined;
    void resume(ZZFX);
  };
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });
  return ZZFX;
}

export function playSound(sound: Sound): void {
  // ZzFX opens an audio context as it loads, which a browser allows only after a gesture.
  if (!isSoundOn() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  loading ??= load().catch(() => undefined);
  void loading.then((synthesiser) => {
    if (!synthesiser) return;
    if (synthesiser.audioContext.state === "running") play(synthesiser, sound);
    else {
      pendingSound = sound;
      void resume(synthesiser);
    }
  });
}

// Plays a sound effect.

import { audibleOutput, resumeAudio } from "./audio-output.ts";
import { type Sound, scheduleSound } from "./synth.ts";

/** A sound that would start later than this, because the audio was suspended, is dropped. */
const MAX_LATE_MS = 200;

export function playSound(sound: Sound): void {
  const output = audibleOutput("effects");
  if (!output) return;
  const play = (): void => scheduleSound(output.channels.effects, sound, output.context.currentTime);
  const askedAt = performance.now();
  if (output.context.state === "running") play();
  else
    void resumeAudio(output).then(() => {
      if (output.context.state === "running" && performance.now() - askedAt < MAX_LATE_MS) play();
    });
}

// Plays a piece of music in a loop, by scheduling its notes a little ahead of time.

import { audibleOutput } from "./audio-output.ts";
import { loopOf, type Music } from "./music.ts";
import { type Sound, scheduleSound } from "./synth.ts";

const SCHEDULE_EVERY_MS = 400;
/** Far enough for the music not to stutter while the page is busy. */
const AHEAD_SECONDS = 0.8;
const FADE_SECONDS = 0.06;

let tempo = 1;

/** Plays the music this many times faster than it is written, without changing its pitch. */
export function setMusicTempo(factor: number): void {
  tempo = factor;
}

/** Starts the music, and returns a function that stops it. It waits while it cannot be heard, as in a hidden tab. */
export function playMusic(music: Music): () => void {
  let loop: readonly Sound[] | undefined;
  let step = 0;
  let nextStepAt = 0;
  /** The node that the scheduled notes play through, so that they can all be faded out. */
  let fader: GainNode | undefined;

  const fadeOut = (): void => {
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, FADE_SECONDS);
    fader = undefined;
  };
  const schedule = (): void => {
    const output = audibleOutput("music");
    if (output?.context.state !== "running") {
      fadeOut();
      return;
    }
    loop ??= loopOf(music);
    if (!fader) {
      fader = output.context.createGain();
      fader.connect(output.channels.music);
    }
    const now = output.context.currentTime;
    nextStepAt = Math.max(nextStepAt, now + FADE_SECONDS);
    for (; nextStepAt < now + AHEAD_SECONDS; nextStepAt += music.stepSeconds / tempo)
      scheduleSound(fader, loop[step++ % loop.length] ?? [], nextStepAt);
  };

  const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
  document.addEventListener("visibilitychange", schedule);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", schedule);
    fadeOut();
  };
}

// The page's audio output: one Web Audio context, with a volume control for effects and another for music.

import { preferences } from "../preferences.ts";
import { CHANNELS, type Channel, volumeOf } from "./volume.ts";

export interface AudioOutput {
  readonly context: AudioContext;
  /** The nodes to play into. */
  readonly channels: Readonly<Record<Channel, GainNode>>;
}

/** The events during which a browser lets a page start its audio. */
const GESTURES = ["touchend", "click", "keydown"];

let output: AudioOutput | undefined;

/** A failure means that the device is busy, as during a call. The next gesture tries again. */
export function resumeAudio({ context }: AudioOutput): Promise<void> {
  return context.resume().catch(() => undefined);
}

function open(): AudioOutput {
  const context = new AudioContext();
  // Many sounds at once would otherwise clip.
  const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0.002 });
  limiter.connect(context.destination);
  const opened = { context, channels: { effects: context.createGain(), music: context.createGain() } };
  for (const channel of CHANNELS) {
    // The square of a slider's position follows the ear better than the position does.
    const follow = (): void => {
      opened.channels[channel].gain.value = volumeOf(channel) ** 2;
    };
    follow();
    preferences.subscribe(follow);
    opened.channels[channel].connect(limiter);
  }
  // iOS opens a context suspended, interrupts it for a call or another app, and resumes it only during a gesture.
  const onGesture = (): void => {
    if (context.state !== "running" && CHANNELS.some(volumeOf)) void resumeAudio(opened);
  };
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });
  return opened;
}

/**
 * Returns the output if the channel can be heard: the tab is visible, the volume is up, and the player has touched the
 * page, as browsers require.
 */
export function audibleOutput(channel: Channel): AudioOutput | undefined {
  if (volumeOf(channel) === 0 || document.hidden || !navigator.userActivation?.hasBeenActive) return undefined;
  output ??= open();
  return output;
}

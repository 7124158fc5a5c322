// A piece of music as data: parts that are played together, in a loop.

import { amplified, type Instrument, stepsOf } from "./compose.ts";
import type { Sound } from "./synth.ts";

interface Part {
  readonly instrument: Instrument;
  /** Written as for `stepsOf`. A part that is shorter than the piece repeats. */
  readonly notes: string;
  /** Multiplies the instrument's level. */
  readonly level?: number;
}

export interface Music {
  /** The length of one step, which is the shortest note. */
  readonly stepSeconds: number;
  readonly parts: readonly Part[];
}

/** Returns the sound that starts at each step of the loop. */
export function loopOf({ stepSeconds, parts }: Music): Sound[] {
  const lines = parts.map(({ instrument, notes, level = 1 }) =>
    stepsOf(instrument, notes, stepSeconds).map((sound) => amplified(sound, level)),
  );
  const length = Math.max(...lines.map((line) => line.length));
  const uneven = lines.findIndex((line) => length % line.length !== 0);
  if (uneven >= 0) throw new Error(`Part ${uneven} has ${lines[uneven]?.length} steps, in a loop of ${length}`);
  return Array.from({ length }, (_, step) => lines.flatMap((line) => line[step % line.length] ?? []));
}

// Numbers that look random but are the same on every run, for spreading stars, waves and plants over a drawing.

/** Returns a function from a seed to a number from 0 to 1. Each pair of constants gives another pattern. */
export function createPseudoRandom(frequency: number, amplitude: number): (seed: number) => number {
  return (seed) => Math.abs(Math.sin(seed * frequency) * amplitude) % 1;
}

export const pseudoRandom = createPseudoRandom(12.9898, 43758.5453);

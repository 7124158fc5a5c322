// Sunken Island's drawings are data: lists of coloured SVG paths, which `drawing.tsx` renders.

/** A path that is filled with its colour, or stroked with it if it has a line width. */
type Mark = readonly [path: string, colour: string, lineWidth?: number, transform?: string];

export type Figure = readonly Mark[];

/** Moves a figure's origin to `x`, `y`. A negative `scale` also mirrors it from left to right. */
export function at(x: number, y: number, scale: number, figure: Figure, degrees = 0): Figure {
  const transform = `translate(${x} ${y})rotate(${degrees})scale(${scale} ${Math.abs(scale)})`;
  return figure.map(([path, colour, lineWidth, inner = ""]) => [path, colour, lineWidth, transform + inner]);
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** Returns a number from 0 to 1 that looks random, and is always the same for one `seed`. */
export function noise(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

// The artwork of the coloured tiles in Chain Shot and SameGame, as SVG paths in a box of 100. Each colour has its own
// symbol.

/** An SVG path and its fill colour. */
export type Shape = readonly [path: string, fill: string];

export interface TileStyle {
  readonly fill: string;
  readonly shade: string;
  readonly sign: string;
}

export const TILE_STYLES = {
  red: {
    fill: "#f2505d",
    shade: "#b92f3e",
    sign: "M50 74C14 50 21 24 38 24c6 0 10 4 12 9 2-5 6-9 12-9 17 0 24 26-12 50z",
  },
  green: { fill: "#2fb872", shade: "#1b8450", sign: "M50 24a23 23 0 1 0 .01 0z" },
  blue: { fill: "#31b0e8", shade: "#1a7cae", sign: "M50 21 77 69H23z" },
  yellow: {
    fill: "#f5b826",
    shade: "#bd8410",
    sign: "m50 19 8.5 19 20.5 2-15.5 14 4.5 20-18-10.5L32 74l4.5-20L21 40l20.5-2z",
  },
  violet: { fill: "#a06cf0", shade: "#7143bd", sign: "M50 18 74 47 50 76 26 47z" },
  navy: { fill: "#3f5fe0", shade: "#283e9e", sign: "M41 22h18v16h16v18H59v16H41V56H25V38h16z" },
  orange: { fill: "#f07f2a", shade: "#b35512", sign: "M58 17 29 53h17l-5 25 30-38H53z" },
  pink: { fill: "#ee74c4", shade: "#b3458f", sign: "M56 22a26 26 0 1 0 18 37 21 21 0 0 1-18-37z" },
} as const satisfies Record<string, TileStyle>;

export function roundedRect(x: number, y: number, width: number, height: number, radius = 17): string {
  const arc = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function tile(fill: string, shade: string, columns = 1, rows = 1): Shape[] {
  return [
    [roundedRect(3, 3, columns * 100 - 6, rows * 100 - 6), shade],
    [roundedRect(3, 3, columns * 100 - 6, rows * 100 - 13), fill],
  ];
}

/** A tile in its normal state, with its symbol. */
export function tileShapes({ fill, shade, sign }: TileStyle): Shape[] {
  return [...tile(fill, shade), [sign, "white"]];
}

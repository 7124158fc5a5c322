// Computes the two textures of a sea: the net of light on its water, and the clouds of its mist. Each is made once.

import { useQuery } from "../../../../ui/query.ts";

const SIDE = 192;
const ROWS_AT_A_TIME = 16;
const PAUSE_MS = 16;

/** A number from 0 to 1 that depends only on a point of a lattice. */
function hash(column: number, row: number): number {
  const mixed = Math.imul(column * 374761393 + row * 668265263, 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}

function smoothStep(from: number, to: number, value: number): number {
  const share = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothStep(0, 1, x - column);
  const down = smoothStep(0, 1, y - row);
  const above = hash(column, row) * (1 - across) + hash(column + 1, row) * across;
  const below = hash(column, row + 1) * (1 - across) + hash(column + 1, row + 1) * across;
  return above * (1 - down) + below * down;
}

/** Takes `x` and `y` from 0 to 1. */
type OpacityAt = (x: number, y: number) => number;

/**
 * Returns the address of an image. It is not left as a canvas, which a browser blends and scales again in every frame
 * of an effect. The work is done a few rows at a time, so that it never holds up the player.
 */
async function draw(colour: readonly number[], opacityAt: OpacityAt): Promise<string> {
  const image = new ImageData(SIDE, SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    if (pixel % (ROWS_AT_A_TIME * SIDE) === 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    image.data.set(colour, 4 * pixel);
    image.data[4 * pixel + 3] = 255 * opacityAt((pixel % SIDE) / SIDE, Math.floor(pixel / SIDE) / SIDE);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

const NET_COLUMNS = 4;
const NET_ROWS = 6;
const TURN = 2 * Math.PI;

/**
 * The net of light on the water, which can be repeated like a tile. A pixel is bright where it is equally far
 * from the two nearest of a set of scattered points.
 */
function lightAt(across: number, down: number): number {
  const x = NET_COLUMNS * (1 + across) + 0.13 * Math.sin(TURN * (3 * down + across)) + 0.05 * Math.sin(TURN * 7 * down);
  const y = NET_ROWS * (1 + down) + 0.2 * Math.sin(TURN * (3 * across - down)) + 0.06 * Math.sin(TURN * 8 * across);
  let nearest = 9;
  let second = 9;
  for (let step = 0; step < 9; step++) {
    const column = Math.floor(x) + (step % 3) - 1;
    const row = Math.floor(y) + Math.floor(step / 3) - 1;
    const dx = column + hash(column % NET_COLUMNS, row % NET_ROWS) - x;
    const dy = row + hash((column % NET_COLUMNS) + 9, row % NET_ROWS) - y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    second = Math.min(second, Math.max(nearest, distance));
    nearest = Math.min(nearest, distance);
  }
  return 0.19 * smoothStep(0.1, 0, second - nearest) * (0.3 + nearest) + 0.13 * nearest ** 2;
}

function mistAt(x: number, y: number): number {
  const curl = noise(5 * x + 20, 6 * y);
  const cloud =
    0.5 * noise(4 * x + curl, 8 * y + curl) +
    0.28 * noise(9 * x + 2 * curl, 17 * y) +
    0.15 * noise(21 * x, 34 * y + 3 * curl) +
    0.07 * noise(48 * x, 64 * y);
  return 0.56 * smoothStep(0.36, 0.86, cloud);
}

const TEXTURES = { light: () => draw([214, 250, 255], lightAt), mist: () => draw([196, 230, 255], mistAt) };

/** Returns a texture's address, or undefined until it has been drawn. */
export function useTexture(name: keyof typeof TEXTURES): string | undefined {
  return useQuery({
    queryKey: ["naval-texture", name],
    queryFn: TEXTURES[name],
    staleTime: "static",
    gcTime: Number.POSITIVE_INFINITY,
  }).data;
}

declare module "game-icon:*" {
  /** An SVG path in a box of 512. */
  const path: string;
  export default path;
}

declare module "zzfx" {
  export function zzfx(...parameters: (number | undefined)[]): AudioBufferSourceNode;
}

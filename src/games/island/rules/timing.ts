/** The screen shows floods this far apart, and a bot waits for them. */
export const FLOOD_MS = 340;

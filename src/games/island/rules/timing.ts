/** The time between two floods on screen. Bots use it too, to wait until the floods have been shown. */
export const FLOOD_MS = 340;

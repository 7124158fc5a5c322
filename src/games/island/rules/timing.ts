// The pace at which Sunken Island shows floods, which its screens and its bots share.

/** The time between two floods on screen. Bots use it too, to wait until the floods have been shown. */
export const FLOOD_MS = 340;

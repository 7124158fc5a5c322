// The version number of SameGame's rules, which each record stores so that it replays as it was played.

/**
 * The latest version of the rules. Version 2 changes only puzzles, to play them as Panel Attack does:
 * - broken blocks and rising rows give stones, or the puzzle's own colours, in place of random panels;
 * - a chain puzzle allows matches that are not links while its chain runs;
 * - a restart goes back to the board as it was before anything moved.
 */
export const RULES_VERSION = 2;

// The limits of online play that both the client and the server know.

/** The size limit of a socket's message, and of an HTTP body. */
export const MAX_MESSAGE_BYTES = 16_000;
/** The size limit of the body that holds all the moves of a daily challenge. */
export const MAX_DAILY_BYTES = 256_000;
/** The most that the entries of one match may take as JSON: about 100,000 moves, or hours of SameGame. */
export const MAX_MATCH_BYTES = 5_000_000;
export const MESSAGES_A_SECOND = 60;
export const MESSAGE_BURST = 120;
export const CHAT_LENGTH = 200;
export const MAX_SPECTATORS = 100;
/** The range of the clock per move. */
export const MOVE_SECONDS = { min: 10, max: 3600 } as const;
/** How many of the best lines a server's leaderboard shows. */
export const LEADERBOARD_LENGTH = 10;
/** The range of the days per move. */
export const MOVE_DAYS = { min: 1, max: 14 } as const;
/** How long a code that links a device stays good. */
export const LINK_CODE_MINUTES = 10;
/** Its characters, without hyphens. A match's code is shorter, and a recovery key longer. */
export const LINK_CODE_LENGTH = 9;
export const DEVICE_LABEL_LENGTH = 60;
export const MAX_EVENT_PLAYERS = 200;
export const MAX_EVENT_ROUNDS = 20;
export const EVENT_TITLE_LENGTH = 40;
/** The range of a round's length, and of an extension. */
export const ROUND_MINUTES = { min: 0.05, max: 90 } as const;
/** The size limit of all an event's own files together, as text: about 100,000 words. */
export const MAX_EVENT_FILE_BYTES = 1_000_000;
/** The clock per move of an arena's matches. */
export const ARENA_MOVE_SECONDS = 45;
/** How long an event is kept after its last change, unless `--keep-days` is shorter. */
export const EVENT_DAYS = 30;

// The size limits on a player's dice file and word list.

import { MEGABYTE } from "../../../kernel/file-size.ts";

export const MAX_DICE_FILE_BYTES = MEGABYTE;
export const MAX_WORD_FILE_BYTES = 50 * MEGABYTE;

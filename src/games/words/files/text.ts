// What the parsers of dice files and word lists share: decoding the text, removing comments, and splitting cells.

import { refuseSize } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { fail, type Result } from "../../../kernel/result.ts";
import { parseTextFile } from "../../../kernel/text-file.ts";

const EXCERPT = 30;
const COMMENT = /(^[ \t"]*(#|\/\/|%)|[ \t](#|\/\/)).*/gm;

/** The text of a file of dice or words. */
export function readText(bytes: Uint8Array, maxBytes: number): Result<string, Refusal> {
  const tooBig = refuseSize(bytes.length, maxBytes);
  return tooBig ? fail(tooBig) : parseTextFile(bytes);
}

/** The text with its comments blanked, so that each line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, "");
}

export const ONE_WORD = /^\p{L}[\p{L}\p{M}'’-]*$/u;

/** The cells of a line, between spaces, separators and quotes. */
export const CELL = /[^\s,;|"“”]+/g;

export function excerpt(text: string): string {
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
}

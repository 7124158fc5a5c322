import { refuseSize } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { parseTextFile } from "../../../kernel/text-file.ts";

const EXCERPT = 30;
const COMMENT = /(^[ \t"]*(#|\/\/|%)|[ \t](#|\/\/)).*/gm;

/** The text of a file of dice or words, with its comments blanked, so that each line keeps its number. */
export function readText(bytes: Uint8Array, maxBytes: number): Result<string, Refusal> {
  const tooBig = refuseSize(bytes.length, maxBytes);
  const text = tooBig ? fail(tooBig) : parseTextFile(bytes);
  return text.ok ? ok(text.value.replace(COMMENT, "")) : text;
}

/** The cells of a line, between spaces, separators and quotes. */
export const CELL = /[^\s,;|"“”]+/g;

export function excerpt(text: string): string {
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
}

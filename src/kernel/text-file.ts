// Decodes the bytes of a player's text file into a string, whatever its encoding and line ends.

import { chardet } from "jschardet";
import type { Refusal } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";

/** The encodings that a file may have, as jschardet names them, each with its name for `TextDecoder`. */
const DECODER_LABELS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "UTF-8-SIG": "utf-8",
  "UTF-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
};
const BIG_ENDIAN_MARK = 0xfe;
const DOS_END_OF_FILE = "\x1a";
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text file holds these
const BINARY = /[\x00-\x08\x0e-\x1f]/;

/** Returns the text in these bytes, or undefined if they are not valid in the encoding that was detected. */
function decode(bytes: Uint8Array): string | undefined {
  // The whole file is examined, since its only accent may be on its last line.
  const options = { includeEncodings: Object.keys(DECODER_LABELS), maxBytes: Number.MAX_SAFE_INTEGER };
  const encoding = chardet.detect(bytes, options).encoding ?? "utf-8";
  // jschardet gives one name to both byte order marks of UTF-16, and `TextDecoder` takes that name for little-endian.
  const label = encoding === "UTF-16" && bytes[0] === BIG_ENDIAN_MARK ? "utf-16be" : DECODER_LABELS[encoding];
  try {
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, which has no œ, ’ or €.
    return new TextDecoder(label, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/**
 * The text of a file, however an editor saved it, with `\n` for every line end.
 * jschardet is large, so pages and commands load whatever imports this module with `import()`, when a file is opened.
 */
export function parseTextFile(bytes: Uint8Array): Result<string, Refusal> {
  const decoded = decode(bytes);
  const text = decoded?.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  if (text === undefined || BINARY.test(text)) return fail({ code: "file-not-text" });
  return text.trim() === "" ? fail({ code: "file-empty" }) : ok(text.replace(/\r\n?/g, "\n"));
}

import type { Refusal } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";

const SNIFFED_BYTES = 4096;
/** What Windows-1252 puts at bytes 0x80 to 0x9F. Some releases of Node 20 decode them as Latin-1 controls. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const FIRST_WINDOWS_SIGN = 0x80;
const DOS_END_OF_FILE = "\x1a";
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text file holds these
const BINARY = /[\x00-\x08\x0e-\x1f]/;

/** With no byte order mark, Latin text in UTF-16 shows by a zero in every other byte. */
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_SIGNS.charAt(control.charCodeAt(0) - FIRST_WINDOWS_SIGN));
  }
}

/** The text of a file, however an editor saved it, with `\n` for every line end. */
export function parseTextFile(bytes: Uint8Array): Result<string, Refusal> {
  const decoded = decode(bytes);
  const text = decoded.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  if (BINARY.test(text)) return fail({ code: "file-not-text" });
  return text.trim() === "" ? fail({ code: "file-empty" }) : ok(text.replace(/\r\n?/g, "\n"));
}

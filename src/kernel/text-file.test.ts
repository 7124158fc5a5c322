import { expect, test } from "vitest";
import { parseTextFile } from "./text-file.ts";

const TEXT = "cœur\nl’été à 5 €\n";
const littleEndian = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", littleEndian(TEXT)],
  ["UTF-16 LE with a mark", littleEndian(`\ufeff${TEXT}`)],
  ["UTF-16 BE", littleEndian(TEXT).swap16()],
  ["UTF-16 BE with a mark", littleEndian(`\ufeff${TEXT}`).swap16()],
  ["Windows-1252", Buffer.from("c\x9cur\nl\x92\xe9t\xe9 \xe0 5 \x80\n", "latin1")],
  ["CRLF and a DOS end mark", Buffer.from(`${TEXT.replaceAll("\n", "\r\n")}\x1a`)],
  ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
])("reads %s", (_, bytes) => {
  expect(parseTextFile(bytes)).toEqual({ ok: true, value: TEXT });
});

const WORDS = ["été", "à", "où", "Noël", "café", "ÉLÈVE", "año", "niño", "¿qué?", "Straße", "Öl", "süß"];

test.each(WORDS)("reads %s alone, and as the only accent of a list", (word) => {
  for (const text of [word, `${word}\n`, `chat\n${word}`, `${word}\nchat\n`]) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "latin1"), littleEndian(`\ufeff${text}`).swap16()])
      expect(parseTextFile(bytes).value, bytes.toString("hex")).toBe(text);
  }
});

test.each(["utf8", "latin1"])("finds an accent in %s after a megabyte with none", (encoding) => {
  expect(parseTextFile(Buffer.from(`${"maison\n".repeat(150_000)}été\n`, encoding)).value.slice(-5)).toBe("\nété\n");
});

test.each(["BMW\nété\n", "OTTO\n"])("reads %j, which begins like a picture or a font", (text) => {
  expect(parseTextFile(Buffer.from(text)).value).toBe(text);
});

test.each([
  ["nothing", "", "file-empty"],
  ["a mark and blank lines", "\xef\xbb\xbf \r\n", "file-empty"],
  ["a picture", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file-not-text"],
  ["an archive", "PK\x03\x04\x14\0", "file-not-text"],
  ["zeros", "\0\0\0\0", "file-not-text"],
])("refuses %s", (_, bytes, code) => {
  expect(parseTextFile(Buffer.from(bytes, "latin1"))).toEqual({ ok: false, error: { code } });
});

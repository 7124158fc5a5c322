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

test.each([
  ["nothing", "", "file-empty"],
  ["a mark and blank lines", "\xef\xbb\xbf \r\n", "file-empty"],
  ["a picture", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file-not-text"],
  ["an archive", "PK\x03\x04\x14\0", "file-not-text"],
  ["zeros", "\0\0\0\0", "file-not-text"],
])("refuses %s", (_, bytes, code) => {
  expect(parseTextFile(Buffer.from(bytes, "latin1"))).toEqual({ ok: false, error: { code } });
});

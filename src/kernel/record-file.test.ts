import { expect, test } from "vitest";
import { makeRecordText, newRecord } from "./record.ts";
import { MAX_RECORD_BYTES, parseRecordFile } from "./record-file.ts";

const record = {
  ...newRecord({ game: "naval", options: { island: true }, players: [{ name: 'Zoé "}' }] }, { version: 1 }),
  entries: [{ at: 10, seat: 0, move: { cell: 3 } }],
};
const text = makeRecordText(record);

test.each([
  ["as it was written", Buffer.from(text)],
  ["with a BOM and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["indented", Buffer.from(JSON.stringify(record, null, "\t"))],
])("reads a record saved %s", (_, bytes) => {
  expect(parseRecordFile(bytes)).toEqual({ ok: true, value: record });
});

test("a file cut at any byte is said to be cut short", () => {
  const bytes = Buffer.from(text.trimEnd());
  for (let length = 1; length < bytes.length; length++) {
    expect(parseRecordFile(bytes.subarray(0, length)).error, `${length} bytes`).toEqual({ code: "file-cut-short" });
  }
});

test.each([
  ["a missing comma", '{"a": 1\n  "b": 2}', { code: "file-not-json", line: 2, column: 3 }],
  ["a comma too many", '{"a": 1,}', { code: "file-not-json", line: 1, column: 9 }],
  ["text after the end", '{"a": 1}\n2', { code: "file-not-json", line: 2, column: 1 }],
  ["a letter", "Dear Zoé,", { code: "not-a-record" }],
  ["other JSON", "[1, 2]", { code: "not-a-record" }],
  ["endless nesting", '{"a":'.repeat(100_000), { code: "not-a-record" }],
])("refuses %s", (_, content, refusal) => {
  expect(parseRecordFile(Buffer.from(content)).error).toEqual(refusal);
});

test("a file over the limit is refused", () => {
  expect(parseRecordFile(new Uint8Array(MAX_RECORD_BYTES + 1)).error).toEqual({ code: "file-too-big", megabytes: 20 });
});

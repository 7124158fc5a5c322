// Reads a match record, or other JSON of ours, from the bytes of a file, and says where a damaged one goes wrong.

import { type JSONVisitor, type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import { MEGABYTE, refuseSize } from "./file-size.ts";
import type { Refusal } from "./game.ts";
import { type MatchRecord, parseRecord } from "./record.ts";
import { fail, ok, type Result } from "./result.ts";
import { parseTextFile } from "./text-file.ts";

export const MAX_RECORD_BYTES = 20 * MEGABYTE;

/** Each browser phrases the errors of `JSON.parse` in its own way, and not all of them say where. */
function firstSyntaxError(text: string): ParseError | undefined {
  let syntaxError: ParseError | undefined;
  const onError: JSONVisitor["onError"] = (error, offset, length) => {
    syntaxError = { error, offset, length };
    throw new Error("The first is enough");
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Either the first error was found, or the text is nested too deeply for this parser, as no record is.
  }
  return syntaxError;
}

function refuseJson(text: string): Refusal {
  // This text is too long to search quickly, so only its end is looked at.
  if (text.length > MAX_RECORD_BYTES)
    return { code: /\]\s*\}$/.test(text.slice(-9)) ? "not-a-record" : "file-cut-short" };
  const syntaxError = /^\s*\{/.test(text) ? firstSyntaxError(text) : undefined;
  if (!syntaxError) return { code: "not-a-record" };
  const { error, offset, length } = syntaxError;
  const ranOut = offset + length >= text.length && text[offset] !== "}";
  if (ranOut && printParseErrorCode(error) !== "EndOfFileExpected") return { code: "file-cut-short" };
  const before = text.slice(0, offset);
  return { code: "file-not-json", line: before.split("\n").length, column: offset - before.lastIndexOf("\n") };
}

/** The data in a JSON file of ours, however an editor saved it. */
export function parseJsonFile(bytes: Uint8Array): Result<unknown, Refusal> {
  const text = parseTextFile(bytes);
  if (!text.ok) return text;
  try {
    return ok(JSON.parse(text.value));
  } catch {
    return fail(refuseJson(text.value.trimEnd()));
  }
}

/** Checks the shape alone, as `parseRecord` does. */
export function parseRecordFile(bytes: Uint8Array): Result<MatchRecord, Refusal> {
  const tooBig = refuseSize(bytes.length, MAX_RECORD_BYTES);
  const data = tooBig ? fail(tooBig) : parseJsonFile(bytes);
  return data.ok ? parseRecord(data.value) : data;
}

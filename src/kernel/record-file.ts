import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Refusal } from "./game.ts";
import { type MatchRecord, parseRecord } from "./record.ts";
import { fail, type Result } from "./result.ts";
import { MEGABYTE, parseTextFile, refuseSize } from "./text-file.ts";

export const MAX_RECORD_BYTES = 20 * MEGABYTE;

/** Each browser words the errors of `JSON.parse` in its own way, and not all of them say where. */
function firstFault(text: string): ParseError | undefined {
  const faults: ParseError[] = [];
  try {
    parse(text, faults, { disallowComments: true });
  } catch {
    // Nested too deeply for this parser, as no record is.
  }
  return faults[0];
}

function refuseJson(text: string): Refusal {
  const fault = /^\s*\{/.test(text) ? firstFault(text) : undefined;
  if (!fault) return { code: "not-a-record" };
  const { error, offset, length } = fault;
  const ranOut = offset + length >= text.length && text[offset] !== "}";
  if (ranOut && printParseErrorCode(error) !== "EndOfFileExpected") return { code: "file-cut-short" };
  const before = text.slice(0, offset);
  return { code: "file-not-json", line: before.split("\n").length, column: offset - before.lastIndexOf("\n") };
}

/** Checks the shape alone, as `parseRecord` does. */
export function parseRecordFile(bytes: Uint8Array): Result<MatchRecord, Refusal> {
  const tooBig = refuseSize(bytes.length, MAX_RECORD_BYTES);
  if (tooBig) return fail(tooBig);
  const text = parseTextFile(bytes);
  if (!text.ok) return text;
  let data: unknown;
  try {
    data = JSON.parse(text.value);
  } catch {
    return fail(refuseJson(text.value.trimEnd()));
  }
  return parseRecord(data);
}

/** For a file chosen in a browser. One that is too big is refused unread. */
export async function readRecordFile(file: Pick<Blob, "size" | "arrayBuffer">): Promise<Result<MatchRecord, Refusal>> {
  const tooBig = refuseSize(file.size, MAX_RECORD_BYTES);
  return tooBig ? fail(tooBig) : parseRecordFile(new Uint8Array(await file.arrayBuffer()));
}

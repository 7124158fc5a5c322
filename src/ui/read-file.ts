import { refuseSize } from "../kernel/file-size.ts";
import type { Refusal } from "../kernel/game.ts";
import { fail, type Result } from "../kernel/result.ts";

/** Parses a file that a player has picked. One that is too big is not read at all. */
export async function readFile<Value>(
  file: Blob,
  maxBytes: number,
  parse: (bytes: Uint8Array) => Result<Value, Refusal>,
): Promise<Result<Value, Refusal>> {
  const tooBig = refuseSize(file.size, maxBytes);
  if (tooBig) return fail(tooBig);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? parse(new Uint8Array(bytes)) : fail({ code: "file-unreadable" });
}

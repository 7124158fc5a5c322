// Reads a command's input from a file or from standard input, up to a size limit.

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { refuseSize } from "../kernel/file-size.ts";
import type { Refusal } from "../kernel/game.ts";
import { fail, ok, type Result } from "../kernel/result.ts";
import { errorMessage } from "./errors.ts";

export async function readInputFile(path: string, maxBytes: number): Promise<Result<Uint8Array, Refusal>> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new Error("it is a folder");
    const tooBig = refuseSize(stats.size, maxBytes);
    if (tooBig) return fail(tooBig);
    // A pipe has no size, so reading also stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: maxBytes }));
    const tooLong = refuseSize(bytes.length, maxBytes);
    return tooLong ? fail(tooLong) : ok(bytes);
  } catch (error) {
    throw new Error(`${path}: Cannot read the file: ${errorMessage(error)}.`);
  }
}

export async function readStandardInput(maxBytes: number): Promise<Result<Uint8Array, Refusal>> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    const tooLong = refuseSize(length, maxBytes);
    if (tooLong) return fail(tooLong);
  }
  return ok(Buffer.concat(chunks));
}

import { expose } from "comlink";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { idOfContent, type KeptFile, keepOwnFile } from "../../../../ui/own-files.ts";
import { readFile } from "../../../../ui/read-file.ts";
import { MAX_WORD_FILE_BYTES, parseDiceFile, parseWordFile } from "../../rules/files.ts";

export type FileKind = "dice" | "list";

export interface Taken {
  readonly id: string;
  readonly count: number;
  readonly skipped: number;
  readonly examples: readonly string[];
}

function parse(kind: FileKind, bytes: Uint8Array): Result<Omit<Taken, "id"> & Pick<KeptFile, "content">, Refusal> {
  if (kind === "list") {
    const list = parseWordFile(bytes);
    return list.ok ? ok({ ...list.value, content: list.value.packed, count: list.value.words }) : list;
  }
  const set = parseDiceFile(bytes);
  return set.ok
    ? ok({
        content: JSON.stringify(set.value.dice),
        count: set.value.dice.length,
        skipped: set.value.skipped,
        examples: [],
      })
    : set;
}

/** Reads a file and keeps it, off the page's thread, since a list may hold millions of words. */
async function take(kind: FileKind, file: File): Promise<Result<Taken, Refusal>> {
  const parsed = await readFile(file, MAX_WORD_FILE_BYTES, (bytes) => parse(kind, bytes));
  if (!parsed.ok) return parsed;
  const { content, count, skipped, examples } = parsed.value;
  const id = idOfContent(content);
  const kept = keepOwnFile({ id, kind: `words/${kind}`, name: file.name, count, content });
  return kept.then(
    () => ok({ id, count, skipped, examples }),
    () => fail({ code: "storage-failed" }),
  );
}

export type Taker = typeof take;

expose(take);

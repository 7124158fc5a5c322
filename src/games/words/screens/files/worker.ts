import { expose } from "comlink";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { idOfContent, type KeptFile, keepOwnFile, type OwnFile } from "../../../../ui/own-files.ts";
import { readFile } from "../../../../ui/read-file.ts";
import { parseDiceFile } from "../../files/dice-file.ts";
import { MAX_WORD_FILE_BYTES } from "../../files/limits.ts";
import { parseWordFile, type WordFile } from "../../files/word-file.ts";
import type { Layout } from "../../files/word-layout.ts";

export type FileKind = "dice" | "list";

/** How a file was read. Only a word list has more to say than `skipped`. */
export interface Taken
  extends Pick<WordFile, "skipped">,
    Partial<Pick<WordFile, "examples" | "firstWords" | "layout">> {
  /** One for a word list, and one for each set of dice. */
  readonly files: readonly OwnFile[];
}

type Parsed = Omit<Taken, "files"> & { readonly parts: readonly Pick<KeptFile, "content" | "count">[] };

function parse(kind: FileKind, bytes: Uint8Array, wanted?: Layout): Result<Parsed, Refusal> {
  if (kind === "list") {
    const list = parseWordFile(bytes, wanted);
    if (!list.ok) return list;
    const { packed, words, ...report } = list.value;
    return ok({ ...report, parts: [{ content: packed, count: words }] });
  }
  const dice = parseDiceFile(bytes);
  if (!dice.ok) return dice;
  const parts = dice.value.sets.map((set) => ({ content: JSON.stringify(set), count: set.length }));
  return ok({ skipped: dice.value.skipped, parts });
}

/** Reads a file and keeps it, off the page's thread, since a list may hold millions of words. */
async function take(kind: FileKind, file: File, layout?: Layout): Promise<Result<Taken, Refusal>> {
  const parsed = await readFile(file, MAX_WORD_FILE_BYTES, (bytes) => parse(kind, bytes, layout));
  if (!parsed.ok) return parsed;
  const { parts, ...report } = parsed.value;
  const kept = parts.map((part) => ({
    ...part,
    id: idOfContent(part.content),
    kind: `words/${kind}`,
    name: file.name,
  }));
  return Promise.all(kept.map(keepOwnFile)).then(
    () => ok({ ...report, files: kept.map(({ content: _, ...own }) => own) }),
    () => fail({ code: "storage-failed" }),
  );
}

export type Taker = typeof take;

expose(take);

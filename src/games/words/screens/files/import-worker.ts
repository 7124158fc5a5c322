// A web worker that parses a player's dice file or word list, and saves it in the browser's storage.

import { expose } from "comlink";
import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import {
  deleteOwnFile,
  idOfContent,
  listOwnFiles,
  type OwnFile,
  type OwnFileWithContent,
  saveOwnFile,
} from "../../../../ui/own-files.ts";
import { readFile } from "../../../../ui/read-file.ts";
import { parseDiceFile } from "../../files/dice-file.ts";
import { MAX_WORD_FILE_BYTES } from "../../files/limits.ts";
import { parseWordFile, type WordFile } from "../../files/word-file.ts";
import type { ListLayout } from "../../files/word-layout.ts";

export type FileKind = "dice" | "list";

/** How a file was read. Only a word list has more to say than `skipped`. */
export interface ImportResult
  extends Pick<WordFile, "skipped">,
    Partial<Pick<WordFile, "examples" | "firstWords" | "layout" | "hasPhrases">> {
  /** The saved files: one for a word list, or one for each set of dice. */
  readonly files: readonly OwnFile[];
  /** The ids of the `files` that were not saved before. */
  readonly added: readonly string[];
}

/** A second reading of a file, in another layout. The lists that the first one `added` are removed if it succeeds. */
export interface Reimport extends Pick<ImportResult, "added"> {
  readonly layout: ListLayout;
}

type Parsed = Omit<ImportResult, "files" | "added"> & {
  readonly parts: readonly Pick<OwnFileWithContent, "content" | "count">[];
};

function parse(kind: FileKind, bytes: Uint8Array, wanted?: ListLayout): Result<Parsed, Refusal> {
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

/** Saves these files and deletes the `misread` ones. Returns the ids that were not saved before the first reading. */
async function saveInPlaceOf(files: readonly OwnFileWithContent[], misread: readonly string[]): Promise<string[]> {
  const ids = files.map(({ id }) => id);
  const before = await listOwnFiles(files[0]?.kind ?? "");
  await Promise.all(files.map(saveOwnFile));
  await Promise.all(misread.filter((id) => !ids.includes(id)).map(deleteOwnFile));
  return ids.filter((id) => misread.includes(id) || !before.some((own) => own.id === id));
}

/** Reads a file and saves it. This runs off the page's thread, since a list may hold millions of words. */
async function importFile(kind: FileKind, file: File, again?: Reimport): Promise<Result<ImportResult, Refusal>> {
  const parsed = await readFile(file, MAX_WORD_FILE_BYTES, (bytes) => parse(kind, bytes, again?.layout));
  if (!parsed.ok) return parsed;
  const { parts, ...report } = parsed.value;
  const saved = parts.map((part) => ({
    ...part,
    id: idOfContent(part.content),
    kind: `words/${kind}`,
    name: file.name,
  }));
  return saveInPlaceOf(saved, again?.added ?? []).then(
    (added) => ok({ ...report, added, files: saved.map(({ content: _, ...own }) => own) }),
    () => fail({ code: "storage-failed" }),
  );
}

export type Importer = typeof importFile;

expose(importFile);

// The web worker that chooses the boards of a printed sheet.

import { expose } from "comlink";
import { loadVocabulary } from "../../rules/vocabulary.ts";
import { type RichBoard, richBoards } from "./rich-boards.ts";
import type { Sheet } from "./sheet.ts";

async function chooseBoards(sheet: Sheet): Promise<RichBoard[]> {
  return richBoards(sheet, await loadVocabulary({ language: sheet.language }));
}

export type BoardChooser = typeof chooseBoards;

expose(chooseBoards);

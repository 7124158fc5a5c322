import { expose } from "comlink";
import { readFile } from "../../../../ui/read-file.ts";
import { MAX_PUZZLE_FILE_BYTES, parsePuzzleFile } from "../../rules/puzzles/file.ts";

/** Reads a puzzle file. It runs in a worker so that the page loads the text decoder only when a file is opened. */
const readPuzzleFile = (file: File): Promise<ReturnType<typeof parsePuzzleFile>> =>
  readFile(file, MAX_PUZZLE_FILE_BYTES, parsePuzzleFile);

export type PuzzleFileReader = typeof readPuzzleFile;

expose(readPuzzleFile);

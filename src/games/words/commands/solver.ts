// The commands `quadrille words solve`, which lists a board's words, and `quadrille words score`, which scores many
// boards.

import type { Command } from "commander";
import { DICTIONARIES, type Dictionary } from "../../../kernel/dictionary.ts";
import { MEGABYTE } from "../../../kernel/file-size.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { ok, type Result } from "../../../kernel/result.ts";
import type { Terminal } from "../../commands.ts";
import type { WordFile } from "../files/word-file.ts";
import { foldFor, foldForBoard, hasEnye } from "../rules/letters.ts";
import { type Lexicon, loadLexicon, parseLexicon } from "../rules/lexicon.ts";
import { pointsByLength, SCALES } from "../rules/options.ts";
import { findWords, scoreTray } from "../rules/solver.ts";
import { parseBoardWith, type Tray, trace } from "../rules/tray.ts";
import { type ListFlags, layoutOption, noticesOf, readWordList } from "./word-list.ts";

const MAX_BOARDS_BYTES = 200 * MEGABYTE;
const LINES_AT_ONCE = 4096;

interface Flags extends ListFlags {
  readonly lang: Dictionary;
  readonly dictionary?: string;
  readonly points: (typeof SCALES)[number];
  readonly json?: boolean;
}

const GAVE_UP = "The search gave up, since the dice are nearly all alike: there may be more words.";

async function openLexicon(flags: Flags, terminal: Terminal): Promise<{ lexicon: Lexicon; file?: WordFile }> {
  if (flags.dictionary === undefined) return { lexicon: await loadLexicon(flags.lang) };
  const file = await readWordList(flags.dictionary, flags, terminal);
  return { lexicon: parseLexicon(file.packed), file };
}

function parseTray(board: string, { dictionary, lang }: Flags): Result<Tray, Refusal> {
  return parseBoardWith(foldForBoard(dictionary !== undefined), board, lang);
}

async function solveBoard(board: string, flags: Flags, terminal: Terminal): Promise<void> {
  const tray = parseTray(board, flags);
  if (!tray.ok) throw terminal.usageError(`${board}: ${terminal.explain(tray.error)}`);
  const pointsFor = pointsByLength(flags.points);
  const { lexicon, file } = await openLexicon(flags, terminal);
  const solution = findWords(tray.value, lexicon);
  const words = solution.words
    .flatMap(({ spelling }) => {
      const letters = foldFor({ dice: [tray.value] })(spelling);
      const path = trace(tray.value, letters);
      return path ? [{ word: letters.toUpperCase(), spelling, points: pointsFor(letters.length), path }] : [];
    })
    .sort((a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1));
  const points = words.reduce((sum, word) => sum + word.points, 0);
  const complete = solution.complete && words.length === solution.words.length;
  const notices = [...(file ? noticesOf(file, hasEnye(tray.value)) : []), ...(complete ? [] : [GAVE_UP])];
  if (flags.json) return terminal.printJson({ points, words, complete, notices });
  const rows = words.map((word) => [word.spelling.toUpperCase(), `${word.points}`]);
  const table = rows.length > 0 ? [...terminal.tabulate(rows, (column) => column === 1), ""] : [];
  terminal.printLines([...table, `Words: ${words.length}`, `Points: ${points}`, ...notices]);
}

async function scoreBoards(path: string | undefined, flags: Flags, terminal: Terminal): Promise<void> {
  const { lexicon } = await openLexicon(flags, terminal);
  const { parseTextFile } = await import("../../../kernel/text-file.ts");
  const text = await terminal.read(path, MAX_BOARDS_BYTES, (bytes) => {
    const parsed = parseTextFile(bytes);
    return !parsed.ok && parsed.error.code === "file-empty" ? ok("") : parsed;
  });
  const pointsFor = pointsByLength(flags.points);
  const boards: { board: string; words: number; points: number }[] = [];
  function flush(): void {
    if (flags.json || boards.length === 0) return;
    terminal.printLines(boards.splice(0).map(({ board, words, points }) => `${board} ${words} ${points}`));
  }
  function stopAt(index: number, cause: string): Error {
    flush();
    return new Error(`${path ?? "Standard input"}: Line ${index + 1}: ${cause}`);
  }
  for (const [index, line] of text.split("\n").entries()) {
    const board = line.trim();
    if (board === "") continue;
    const tray = parseTray(board, flags);
    if (!tray.ok) throw stopAt(index, terminal.explain(tray.error));
    const { words, points, complete } = scoreTray(tray.value, lexicon, pointsFor);
    if (!complete) throw stopAt(index, GAVE_UP);
    if (boards.push({ board, words, points }) === LINES_AT_ONCE) flush();
  }
  flush();
  if (flags.json) terminal.printJson({ boards });
}

function withFlags(command: Command): Command {
  const choice = (flag: string, help: string, choices: readonly string[], preset: string) =>
    command.createOption(flag, help).choices(choices).default(preset);
  return command
    .addOption(choice("--lang <language>", "the word list; in English, Q is the face Qu", DICTIONARIES, "fr"))
    .option("--dictionary <file>", "a word list of your own")
    .addOption(layoutOption(command))
    .addOption(choice("--points <scale>", "the scale of points", SCALES, "original"))
    .option("--json", "print one JSON document");
}

export function addSolverCommands(parent: Command, terminal: Terminal): void {
  withFlags(parent.command("solve"))
    .description("list every word on a board")
    .argument("<board...>", "letters row by row, from 3×3 to 6×6")
    .addHelpText("after", "\nExample:\n  quadrille words solve MERO/DAUJ/OPIG/CLAE")
    .action((rows: string[], flags: Flags) => solveBoard(rows.join(" "), flags, terminal));

  withFlags(parent.command("score"))
    .description("print BOARD WORDS POINTS for each board of a file")
    .argument("[file]", "one board a line (default: standard input)")
    .addHelpText("after", "\nExample:\n  quadrille words score boards.txt --lang en --points standard")
    .action((path: string | undefined, flags: Flags) => scoreBoards(path === "-" ? undefined : path, flags, terminal));
}

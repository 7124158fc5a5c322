// The command `quadrille replay FILE`, which verifies a match's record and prints its history and its board.

import type { Command } from "commander";
import { findGame } from "../catalog/games.ts";
import { openRecord } from "../catalog/open-record.ts";
import type { Manifest } from "../games/manifest.ts";
import type { Refusal, Viewer } from "../kernel/game.ts";
import { formatRefusal, namePlayers } from "../kernel/language.ts";
import type { Match } from "../kernel/match.ts";
import { must } from "../kernel/result.ts";
import { wholeNumberArgument } from "./arguments.ts";
import { UsageError } from "./errors.ts";
import { readInputFile } from "./input-file.ts";
import { formatOutcome } from "./outcome.ts";
import { printable, printJson, printLines, tabulate } from "./terminal.ts";
import { loadEnglish } from "./texts.ts";

interface Flags {
  readonly seat?: number;
  readonly at?: number;
  readonly json?: boolean;
}

/** Reads a record and replays all of it, even if only an earlier move is to be shown. */
async function openMatch(path: string): Promise<{ game: Manifest; fullMatch: Match }> {
  const refused = async (refusal: Refusal, game?: Manifest): Promise<Error> =>
    new Error(`${path}: ${formatRefusal(refusal, await loadEnglish(game))}`);
  // The parser is imported here, so that the other commands start without its encoding detector.
  const { MAX_RECORD_BYTES, parseRecordFile } = await import("../kernel/record-file.ts");
  const bytes = await readInputFile(path, MAX_RECORD_BYTES);
  const parsed = bytes.ok ? parseRecordFile(bytes.value) : bytes;
  if (!parsed.ok) throw await refused(parsed.error);
  const game = findGame(parsed.value.game);
  const match = await openRecord(parsed.value);
  if (!match.ok) throw await refused(match.error, game);
  return { game: must(game), fullMatch: match.value };
}

async function formatMatch(game: Manifest, match: Match, viewer: Viewer, length: number): Promise<string[]> {
  const [t, narrator, commands] = await Promise.all([loadEnglish(game), game.narrator(), game.commands()]);
  const names = namePlayers(match.players, t).map(printable);
  const context = { t, names, options: match.options };
  const history = match
    .logFor(viewer)
    .flatMap(({ index, events }) =>
      events
        .flatMap((event) => narrator.default.narrate(event, context))
        .map(({ who, where = "", text }) => [`${index + 1}`, who === undefined ? "" : (names[who] ?? ""), where, text]),
    );
  return [
    `${t("name")}: ${names.join(", ")} (move ${match.length} of ${length})`,
    "",
    ...(history.length > 0 ? [...tabulate(history, (column) => column === 0), ""] : []),
    ...commands.default.draw(match.view(viewer), context).split("\n"),
    "",
    match.length < length ? "The record goes on." : formatOutcome(match.outcome, match.players, t),
  ];
}

async function replay(path: string, { seat, at, json }: Flags): Promise<void> {
  const { game, fullMatch } = await openMatch(path);
  const { players, length } = fullMatch;
  if (seat !== undefined && seat >= players.length) {
    throw new UsageError(`${path}: There is no seat ${seat}: its seats are 0 to ${players.length - 1}.`);
  }
  if (at !== undefined && at > length) throw new UsageError(`${path}: There is no move ${at}: it has ${length}.`);
  const shown = fullMatch.upTo(at ?? length);
  const viewer = seat ?? (fullMatch.outcome ? "all" : "spectator");
  if (!json) return printLines(await formatMatch(game, shown, viewer, length));
  printJson({ game: game.id, players, moves: shown.length, outcome: shown.outcome ?? null, view: shown.view(viewer) });
}

export function addReplay(root: Command): void {
  root
    .command("replay")
    .description("verify a record, then print its history and its board")
    .argument("<file>", "the record of a match")
    .option("--seat <number>", "show only what this seat knows; seats count from 0", wholeNumberArgument(0))
    .option("--at <move>", "stop after this many moves", wholeNumberArgument(0))
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille replay match.json --seat 0 --at 20")
    .action(replay);
}

// Makes the records from which the layout tests open a match at a given moment.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openRecord } from "../../../src/catalog/open-record.ts";
import type { Match } from "../../../src/kernel/match.ts";
import type { Player } from "../../../src/kernel/player.ts";
import type { MatchRecord } from "../../../src/kernel/record.ts";

interface RecordRequest {
  readonly game: string;
  readonly players: readonly Player[];
  readonly options?: object;
  readonly seed?: string;
  /** The record stops at the first position for which this is true. By default it goes to the end. */
  until?(position: Match): boolean;
}

/** Has the arena play a match, with a medium bot in each person's seat, and returns it as if those people had played. */
export async function playedRecord({
  game,
  players,
  options = {},
  seed = "layout",
  until,
}: RecordRequest): Promise<MatchRecord> {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  execFileSync(process.execPath, [
    ...["dist/node/quadrille.js", "arena", game, "--games", "1", "--seed", seed, "--records", folder],
    ...["--bots", players.map(({ bot = "medium" }) => bot).join()],
    ...Object.entries(options).flatMap(([name, value]) => ["--option", `${name}=${JSON.stringify(value)}`]),
  ]);
  const record = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
  rmSync(folder, { recursive: true });
  if (!until) return { ...record, players };
  const match = (await openRecord(record)).value;
  let length = 0;
  while (length < match.length && !until(match.upTo(length))) length++;
  return { ...match.upTo(length).record, players };
}

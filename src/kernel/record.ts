// The record of a match: its seed, options, players and list of entries. It is the format in which matches are saved
// and shared.

import * as v from "valibot";
import { BOT_LEVELS, type BotLevel } from "./bot.ts";
import type { Refusal, Rules, Seat } from "./game.ts";
import { NAME_LENGTH, type Player } from "./player.ts";
import { randomSeed, type Seed } from "./random.ts";
import { fail, ok, type Result } from "./result.ts";
import { refusalOf, wholeNumber } from "./schema.ts";

const FORMATS = [1, 2] as const;
type Format = (typeof FORMATS)[number];

export const MAX_SEATS = 8;
const ID_LENGTH = 16;

/**
 * `hint`: a hint was shown. `undo`: play went on from an earlier position. `loaded`: it came from a file.
 * `retry`: a daily challenge that was tried before.
 */
export const MARKS = ["hint", "undo", "loaded", "retry"] as const;
export type Mark = (typeof MARKS)[number];

/** `return`: a player took their seat back from a stand-in. `stop`: a server's limit, or the end of an event's round. */
const ACTS = ["undo", "return", "stop"] as const;
type Act = (typeof ACTS)[number];

/** `forfeit`: the player stayed away or ran out of time, or is a program that broke. */
const WAYS_TO_GIVE_UP = ["resign", "forfeit"] as const;

export interface GiveUpEntry {
  readonly at: number;
  readonly seat: Seat;
  readonly act: (typeof WAYS_TO_GIVE_UP)[number];
  /** More seats whose time ran out at the same moment. */
  readonly others?: readonly Seat[];
  /** The remaining seats play on. Without it, the match ends here. */
  readonly continues?: true;
}

/** `at` is the playing time since the start, in milliseconds. */
export type Entry =
  | { readonly at: number; readonly seat: Seat; readonly move: unknown; readonly stamp?: unknown }
  | { readonly at: number; readonly seat: Seat; readonly act: Act }
  | GiveUpEntry
  | { readonly at: number; readonly seat: Seat; readonly act: "stand-in"; readonly bot: BotLevel };

/** All that it takes to play a match again, move for move. */
export interface MatchRecord {
  readonly format: Format;
  readonly id: string;
  readonly date: string;
  readonly game: string;
  readonly rules: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly players: readonly Player[];
  readonly seed: Seed;
  readonly marks: readonly Mark[];
  readonly entries: readonly Entry[];
}

/** The lowest format that holds these entries, so that earlier releases open every record that they can replay. */
export function formatFor(entries: readonly Entry[]): Format {
  const needsFormat2 = (entry: Entry): boolean =>
    "act" in entry && (entry.act === "stop" || "continues" in entry || "others" in entry);
  return entries.some(needsFormat2) ? 2 : 1;
}

export const playerSchema: v.GenericSchema<unknown, Player> = v.object({
  name: v.pipe(v.string(), v.maxLength(NAME_LENGTH, `at most ${NAME_LENGTH} characters`)),
  bot: v.optional(v.picklist(BOT_LEVELS)),
  program: v.optional(v.boolean()),
});

const seatSchema = wholeNumber(0, MAX_SEATS - 1);
const timing = { at: wholeNumber(0, Number.MAX_SAFE_INTEGER), seat: seatSchema };
export const actEntrySchema = v.variant("act", [
  v.object({ ...timing, act: v.picklist(ACTS) }),
  v.object({
    ...timing,
    act: v.picklist(WAYS_TO_GIVE_UP),
    others: v.optional(v.pipe(v.array(seatSchema), v.maxLength(MAX_SEATS))),
    continues: v.optional(v.literal(true)),
  }),
  v.object({ ...timing, act: v.literal("stand-in"), bot: v.picklist(BOT_LEVELS) }),
]);
export const moveEntrySchema = v.object({ ...timing, move: v.unknown(), stamp: v.optional(v.unknown()) });

/** All of a record but its entries. */
export const headerSchema = v.object({
  format: v.picklist(FORMATS),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "letters, digits and hyphens")),
  date: v.pipe(
    v.string(),
    v.isoTimestamp("an ISO date"),
    v.check((date) => !Number.isNaN(Date.parse(date)), "an ISO date"),
  ),
  game: v.pipe(v.string(), v.maxLength(64)),
  rules: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  options: v.record(v.string(), v.unknown()),
  players: v.pipe(v.array(playerSchema), v.maxLength(MAX_SEATS)),
  seed: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, "32 hexadecimal digits")),
  marks: v.array(v.picklist(MARKS)),
});

const recordSchema: v.GenericSchema<unknown, MatchRecord> = v.object({
  ...headerSchema.entries,
  entries: v.array(v.lazy((entry) => (v.is(v.object({ act: v.unknown() }), entry) ? actEntrySchema : moveEntrySchema))),
});

const envelopeSchema = v.object({ format: v.number(), game: v.unknown() });

/** Checks the shape alone: whether the moves are legal is the referee's business. */
export function parseRecord(data: unknown): Result<MatchRecord, Refusal> {
  if (!v.is(envelopeSchema, data)) return fail({ code: "not-a-record" });
  if (data.format > Math.max(...FORMATS)) return fail({ code: "newer-release" });
  const parsed = v.safeParse(recordSchema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail(refusalOf("bad-record", parsed.issues));
}

/** Returns the record as JSON with one entry a line, so that a file can be read and compared by eye. */
export function makeRecordText({ entries, ...header }: MatchRecord): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(",\n");
  return `${JSON.stringify(header).slice(0, -1)},"entries":[\n${lines}\n]}\n`;
}

export type Setup = Pick<MatchRecord, "game" | "options" | "players"> &
  Partial<Pick<MatchRecord, "id" | "date" | "seed">>;

export function randomId(): string {
  return randomSeed().slice(0, ID_LENGTH);
}

export function newRecord(setup: Setup, rules: Rules): MatchRecord {
  const { id = randomId(), date = new Date().toISOString(), seed = randomSeed(), game, options, players } = setup;
  const version = rules.versionFor?.(options) ?? rules.version;
  return { format: 1, id, date, game, rules: version, options, players, seed, marks: [], entries: [] };
}

export function withMarks<Marked extends Pick<MatchRecord, "marks">>(marked: Marked, marks: readonly Mark[]): Marked {
  return { ...marked, marks: MARKS.filter((mark) => marked.marks.includes(mark) || marks.includes(mark)) };
}

/** Whether the match went on from an earlier position or from a file, so that this browser may have seen its secrets. */
export function isCopy({ marks }: Pick<MatchRecord, "marks">): boolean {
  return marks.includes("undo") || marks.includes("loaded");
}

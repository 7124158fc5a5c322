// Creates the matches of a round, and reads how they stand. They have no lobby: they are under way from the start.

import { findGame } from "../../catalog/games.ts";
import { seatCountOf } from "../../catalog/rounds.ts";
import { randomSeed } from "../../kernel/random.ts";
import { newRecord } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import { ARENA_MOVE_SECONDS } from "../../protocol/limits.ts";
import { randomCode } from "../codes.ts";
import { flagOf } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { SeatResult } from "../matches/results.ts";
import type { MatchRow } from "../matches/tables.ts";
import type { EntrantRow, EventRow, RoundRow } from "./tables.ts";

/** Every match needs a code of its own. Nobody types these, so they are long enough never to collide. */
const CODE_LENGTH = 16;

type Person = Pick<EntrantRow, "player" | "name_id">;

/** `seatings` has the seats of each match, where `undefined` is a bot. */
async function insertMatches(
  db: Database,
  event: EventRow,
  { kind, game, options, round, seed }: RoundRow,
  seatings: readonly (readonly (Person | undefined)[])[],
): Promise<void> {
  if (seatings.length === 0) return;
  const manifest = must(findGame(game));
  const { default: rules } = await manifest.rules();
  const isRace = kind === "race";
  const setup = { game, options: JSON.parse(options), players: [] };
  const matches = seatings.map((seats) => ({
    seats,
    record: newRecord({ ...setup, seed: isRace ? seed : randomSeed() }, rules),
  }));
  const matchRows = matches.map(({ seats, record }) => ({
    id: record.id,
    date: record.date,
    rules: record.rules,
    seed: record.seed,
    game,
    options,
    code: randomCode(CODE_LENGTH),
    status: "playing" as const,
    seat_count: seats.length,
    move_seconds: isRace || rules.realTime ? null : ARENA_MOVE_SECONDS,
    quick: flagOf(false),
    ranked: flagOf(false),
    first_waiting: 0,
    clock: 0,
    touched: Date.now(),
    event: event.id,
    event_round: round,
    sealed: flagOf(isRace),
    paused: flagOf(event.paused_ms_left !== null),
    chat_off: flagOf(!event.chat),
  }));
  const seatRows = matches.flatMap(({ seats, record }) =>
    seats.map((person, seat) => ({
      match: record.id,
      seat,
      player: person?.player ?? null,
      name_id: person?.name_id ?? null,
      bot: person ? null : manifest.botLevels[0],
    })),
  );
  await db.insertInto("matches").values(matchRows).execute();
  await db.insertInto("match_players").values(seatRows).execute();
}

/** Gives each of these people a match on the race's deal, in which they play every seat. */
export async function startRaceMatches(
  db: Database,
  event: EventRow,
  round: RoundRow,
  people: readonly Person[],
): Promise<void> {
  const { default: rules } = await must(findGame(round.game)).rules();
  const length = seatCountOf(rules, "race", JSON.parse(round.options));
  const seatings = people.map((person) => Array.from({ length }, () => person));
  await insertMatches(db, event, round, seatings);
}

/** A pair with one person gets a bot. Who plays first is drawn. */
export function startArenaMatches(
  db: Database,
  event: EventRow,
  round: RoundRow,
  pairs: readonly (readonly [Person, Person | undefined])[],
): Promise<void> {
  const seatings = pairs.map((pair) => (Math.random() < 0.5 ? pair : pair.toReversed()));
  return insertMatches(db, event, round, seatings);
}

/** One seat of one of a round's matches. `player` is null for a bot. */
export interface RoundSeat extends Pick<MatchRow, "status" | "race_score" | "race_cost"> {
  readonly match: string;
  readonly round: number | null;
  readonly seat: number;
  readonly player: string | null;
  readonly result: SeatResult["result"] | null;
}

/** Returns the seats of the event's matches, or of one round's, the oldest match first. */
export function readRoundSeats(db: Database, event: string, round?: number): Promise<RoundSeat[]> {
  const all = db
    .selectFrom("matches")
    .innerJoin("match_players", "match_players.match", "matches.id")
    .select(["match", "event_round as round", "status", "race_score", "race_cost", "seat", "player", "result"])
    .where("event", "=", event)
    .orderBy("date");
  return (round === undefined ? all : all.where("event_round", "=", round)).execute();
}

/** Returns the seats of each player, by the player's id. */
export function seatsByPlayer(seats: readonly RoundSeat[]): (player: string) => readonly RoundSeat[] {
  const byPlayer = new Map<string | null, RoundSeat[]>();
  for (const seat of seats) byPlayer.set(seat.player, [...(byPlayer.get(seat.player) ?? []), seat]);
  return (player) => byPlayer.get(player) ?? [];
}

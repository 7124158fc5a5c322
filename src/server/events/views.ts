// What the big screen, a player and the host are told of an event. Every field that leaves the server is named here, so
// that a round's seed cannot be sent by accident.

import type { EventOverview, MyPlace, PlayerResults, PublicEvent } from "../../protocol/event-responses.ts";
import type { Database } from "../db/schema.ts";
import { hashOf } from "../players/queries.ts";
import { type Entrant, isPresent } from "./entrants.ts";
import { msLeftOf } from "./round-clock.ts";
import { readRoundSeats, seatsByPlayer } from "./round-matches.ts";
import { type EntrantResult, teamStandingsOf } from "./scoring.ts";
import { type EventSnapshot, readResults } from "./snapshot.ts";

function overviewOf({ event, rounds, standings }: EventSnapshot): EventOverview {
  const { title, code, status, round } = event;
  const clock = { msLeft: msLeftOf(event), msInAll: event.round_ms, paused: event.paused_ms_left !== null };
  return {
    title,
    code,
    status,
    round,
    rounds: rounds.map(({ kind, game, options, minutes }) => ({ kind, game, options: JSON.parse(options), minutes })),
    clock: status === "playing" ? clock : undefined,
    playerCount: standings.length,
    locked: event.locked === 1,
    serverNames: event.server_names === 1,
    teams: teamStandingsOf(event.teams, standings),
  };
}

function matchUnderWay({ seatsOf }: EventSnapshot, player: string): string | undefined {
  return seatsOf(player).find(({ status }) => status === "playing")?.match;
}

export function publicEventOf(snapshot: EventSnapshot): PublicEvent {
  const { event, rounds, entrants, standings, ranking } = snapshot;
  const { summary, highlights } = rounds[event.round - 1] ?? {};
  const standingsByNumber = new Map(standings.map((standing) => [standing.number, standing]));
  return {
    ...overviewOf(snapshot),
    standings,
    ranking: ranking.map((result) => {
      const { name = "", team } = standingsByNumber.get(result.number) ?? {};
      return { ...result, name, team };
    }),
    playing: entrants.filter((entrant) => isPresent(entrant, Date.now()) && matchUnderWay(snapshot, entrant.player))
      .length,
    // A pause hides the deal, as it does on the players' own screens.
    summary: summary && event.paused_ms_left === null ? JSON.parse(summary) : undefined,
    highlights: highlights ? JSON.parse(highlights) : undefined,
  };
}

export function entrantOf({ entrants }: EventSnapshot, player: string | undefined): Entrant | undefined {
  return entrants.find((entrant) => entrant.player === player);
}

/** A hash of what a player must hear of at once. Their rank is not in it, or each move of a race would wake everyone. */
export function urgentHashOf(snapshot: EventSnapshot, player: string | undefined): string {
  const { status, round, ends_at, paused_ms_left, locked } = snapshot.event;
  const { number, name, team, removed } = entrantOf(snapshot, player) ?? {};
  const match = player && matchUnderWay(snapshot, player);
  const urgent = [status, round, ends_at, paused_ms_left, locked, number, name, team, removed, match];
  return hashOf(JSON.stringify(urgent)).slice(0, 12);
}

function withoutNumber({ rank, points, score, cost }: EntrantResult): Omit<EntrantResult, "number"> {
  return { rank, points, score, cost };
}

/** `player` is undefined for a token that is new here. */
export function myPlaceOf(snapshot: EventSnapshot, player: string | undefined): MyPlace {
  const { event, standings, ranking, seatsOf } = snapshot;
  const entrant = entrantOf(snapshot, player);
  const isOwn = ({ number }: { readonly number: number }): boolean => number === entrant?.number;
  const result = ranking.find(isOwn);
  const last = entrant && seatsOf(entrant.player).findLast(({ status }) => status === "over");
  return {
    match: (entrant && matchUnderWay(snapshot, entrant.player)) ?? null,
    version: `${event.version}.${urgentHashOf(snapshot, player)}`,
    event: overviewOf(snapshot),
    isHost: event.host === player,
    removed: entrant?.removed === 1,
    standing: standings.find(isOwn),
    roundResult: result && withoutNumber(result),
    lastMatch: last && { id: last.match, result: last.result ?? "none" },
  };
}

/** Returns each player's results in the rounds that have started. A round that ended before they joined is null. */
export async function readPlayerResults(db: Database, snapshot: EventSnapshot): Promise<PlayerResults[]> {
  const { event, rounds, entrants, standings, ranking } = snapshot;
  const earlier = (await readResults(db, event.id)).filter(({ round }) => round < event.round);
  const results = [...earlier, ...ranking.map((result) => ({ ...result, round: event.round }))];
  const seatsOf = seatsByPlayer(await readRoundSeats(db, event.id));
  const now = Date.now();
  return standings.map((standing) => {
    const entrant = entrants.find(({ number }) => number === standing.number);
    const own = results.filter(({ number }) => number === standing.number);
    const finished = seatsOf(entrant?.player ?? "").filter(({ status }) => status === "over");
    return {
      ...standing,
      present: entrant !== undefined && isPresent(entrant, now),
      rounds: rounds.slice(0, event.round).map(({ round, kind }) => {
        const result = own.find((one) => one.round === round);
        const isSealed = kind === "race" && round === event.round && event.status === "playing";
        const matches = new Set(finished.flatMap((seat) => (seat.round === round && !isSealed ? seat.match : [])));
        return result ? { ...withoutNumber(result), matches: [...matches] } : null;
      }),
    };
  });
}

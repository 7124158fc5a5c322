// Starts matches between the players of an arena who are free.

import { must } from "../../kernel/result.ts";
import type { Database } from "../db/schema.ts";
import { type Entrant, isPresent, readEntrants, updateEntrants, withoutRemoved } from "./entrants.ts";
import { type Candidate, pairUp } from "./pairing.ts";
import { msLeftOf } from "./round-clock.ts";
import { readRoundSeats, seatsByPlayer, startArenaMatches } from "./round-matches.ts";
import { resultsOf } from "./scoring.ts";
import type { EventRow, RoundRow } from "./tables.ts";

const WAKING_MS = 6000;

/** Runs with the event locked. Returns whether it started any match. */
export async function pairFreePlayers(db: Database, event: EventRow, round: RoundRow): Promise<boolean> {
  const now = Date.now();
  const entrants = withoutRemoved(await readEntrants(db, event.id));
  const ready = entrants.filter(
    (entrant) => entrant.ready_at !== null && entrant.ready_at <= now && isPresent(entrant, now),
  );
  if (ready.length === 0) return false;

  const byPlayer = new Map(ready.map((entrant) => [entrant.player, entrant]));
  const seats = await readRoundSeats(db, event.id, round.round);
  const seatsOf = seatsByPlayer(seats);
  const points = new Map(resultsOf("arena", ready, seats).map((result) => [result.number, result.points]));
  const candidates = ready.map(({ player, number, team, ready_at }): Candidate => {
    const last = seatsOf(player).at(-1);
    const lastOpponent = last && seats.find(({ match, seat }) => match === last.match && seat !== last.seat)?.player;
    return { id: player, team, lastOpponent, points: points.get(number) ?? 0, waitedMs: now - (ready_at ?? now) };
  });

  const entrantOf = ({ id }: Candidate): Entrant => must(byPlayer.get(id));
  // As a round starts, tablets that were asleep are still being woken.
  const hasJustStarted = event.round_ms - msLeftOf(event) < WAKING_MS;
  const othersMayCome = ready.length < entrants.filter((entrant) => hasJustStarted || isPresent(entrant, now)).length;
  const pairs = pairUp(candidates, { othersMayCome }).map(
    ([one, other]) => [entrantOf(one), other && entrantOf(other)] as const,
  );
  await startArenaMatches(db, event, round, pairs);
  const numbers = pairs.flat().flatMap((entrant) => entrant?.number ?? []);
  await updateEntrants(db, event.id, numbers, { ready_at: null });
  return pairs.length > 0;
}

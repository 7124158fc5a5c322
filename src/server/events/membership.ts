// Who is in an event: joining it, and the host's renaming and removing of players. Each runs with the event locked.

import { NAME_LENGTH } from "../../kernel/player.ts";
import type { Translate } from "../../kernel/translate.ts";
import { avatarOf, TEAMS, type Team } from "../../protocol/event-names.ts";
import { MAX_EVENT_PLAYERS } from "../../protocol/limits.ts";
import type { Database } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";
import { detachMatches, stopMatches } from "../matches/detach-matches.ts";
import { addGivenName, namesOf, saveName } from "../players/names.ts";
import { type Entrant, readEntrants, updateEntrants, withoutRemoved } from "./entrants.ts";
import { matchesOfEvent, readCurrentRound, updateEvent, wakeEvent } from "./queries.ts";
import { startRaceMatches } from "./round-matches.ts";
import type { EventRow } from "./tables.ts";

/** Removed players keep their rows, which every snapshot reads, so they are limited too. */
const MAX_ENTRANTS = 3 * MAX_EVENT_PLAYERS;

/** Returns the name, or if one of the `others` has it, the name with the first free number: "Léa (2)". */
export function uniqueName(wanted: string, others: readonly Pick<Entrant, "name">[]): string {
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase();
  const taken = new Set(others.map(({ name }) => keyOf(name)));
  let name = wanted;
  for (let count = 2; taken.has(keyOf(name)); count++) {
    const suffix = ` (${count})`;
    // The cut must not leave half of a character that takes two code units.
    name = wanted.slice(0, NAME_LENGTH - suffix.length).replace(/\p{Surrogate}$/u, "") + suffix;
  }
  return name;
}

function smallestTeam({ teams }: EventRow, entrants: readonly Entrant[]): Team | undefined {
  const sizeOf = (team: Team): number => entrants.filter((entrant) => entrant.team === team).length;
  return TEAMS.slice(0, teams).sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

function serverNameFor(number: number, t: Translate): string {
  const { animal, colour } = avatarOf(number);
  return t("eventNames.player", {
    animal: t(`eventNames.animals.${animal}`),
    colour: t(`eventNames.colours.${colour}`),
  });
}

interface Newcomer {
  readonly player: string;
  readonly name: string | undefined;
  /** In the event's language. */
  readonly t: Translate;
}

/** Someone who has a place keeps it, and their name, whatever the state of the door. A latecomer enters the round under way. */
export async function join(
  db: Database,
  event: EventRow,
  { player, name: typed, t }: Newcomer,
): Promise<Pick<Entrant, "number" | "name">> {
  const all = await readEntrants(db, event.id);
  const known = all.find((entrant) => entrant.player === player);
  if (known) return known.removed ? refuse({ code: "removed-from-event" }) : { number: known.number, name: known.name };
  const others = withoutRemoved(all);
  if (event.status === "over") refuse({ code: "event-over" });
  if (event.locked) refuse({ code: "event-locked" });
  if (others.length >= MAX_EVENT_PLAYERS || all.length >= MAX_ENTRANTS)
    refuse({ code: "event-full", limit: MAX_EVENT_PLAYERS });

  const number = event.last_number + 1;
  // `saveName` swaps a name that the server's host has replaced, so the name to use is read back.
  if (!event.server_names) await saveName(db, player, typed ?? refuse({ code: "name-needed" }));
  const [own] = event.server_names ? [] : await namesOf(db, player);
  const name = uniqueName(own?.name ?? serverNameFor(number, t), others);
  const name_id = name === own?.name ? own.id : await addGivenName(db, player, name);
  const now = Date.now();
  const team = smallestTeam(event, others);
  const entrant = {
    event: event.id,
    number,
    player,
    name_id,
    team,
    removed: 0,
    last_seen: now,
    ready_at: now,
  } as const;
  await db.insertInto("event_entrants").values(entrant).execute();
  await updateEvent(db, event.id, { last_number: number });
  const round = event.status === "playing" ? await readCurrentRound(db, event) : undefined;
  if (round?.kind === "race") await startRaceMatches(db, event, round, [entrant]);
  await wakeEvent(db, event.id);
  return { number, name };
}

function findEntrant(entrants: readonly Entrant[], number: number): Entrant {
  return entrants.find((entrant) => entrant.number === number) ?? refuse({ code: "no-such-event-player" });
}

function matchesOfEntrant(db: Database, { event, player }: Entrant): ReturnType<typeof matchesOfEvent> {
  return matchesOfEvent(db, event).where(
    "id",
    "in",
    db.selectFrom("match_players").select("match").where("player", "=", player),
  );
}

/** A new name holds in this event only, in its past matches too. */
export async function editEntrant(
  db: Database,
  event: EventRow,
  { number, name, team }: { readonly number: number; readonly name?: string; readonly team?: Team },
): Promise<void> {
  const entrants = withoutRemoved(await readEntrants(db, event.id));
  const entrant = findEntrant(entrants, number);
  if (team && TEAMS.indexOf(team) >= event.teams) refuse({ code: "no-such-team" });
  if (team) await updateEntrants(db, event.id, [number], { team });
  if (name === undefined || name === entrant.name) return;
  const others = entrants.filter((other) => other !== entrant);
  const name_id = await addGivenName(db, entrant.player, uniqueName(name, others));
  await updateEntrants(db, event.id, [number], { name_id });
  await detachMatches(db, matchesOfEntrant(db, entrant));
  await db
    .updateTable("match_players")
    .set({ name_id })
    .where("player", "=", entrant.player)
    .where("match", "in", matchesOfEvent(db, event.id))
    .execute();
}

/** Stops the player's match, if they have one. Their opponent in it wins. */
export async function removeEntrant(db: Database, event: EventRow, number: number): Promise<void> {
  const entrant = findEntrant(await readEntrants(db, event.id), number);
  await updateEntrants(db, event.id, [number], { removed: 1 });
  for (const match of await stopMatches(db, matchesOfEntrant(db, entrant)))
    await db
      .updateTable("match_players")
      .set({ result: "won" })
      .where("match", "=", match)
      .where("player", "<>", entrant.player)
      .execute();
}

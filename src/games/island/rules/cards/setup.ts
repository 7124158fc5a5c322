// Sets up a match under the Cards rules: lays the tiles, floods six of them, and deals the roles and the hands.

import { type Refusal, seatsUpTo } from "../../../../kernel/game.ts";
import { allCells } from "../../../../kernel/grid.ts";
import { Chance, type Seed, streamOf } from "../../../../kernel/random.ts";
import { must } from "../../../../kernel/result.ts";
import { ACTIONS_PER_TURN, type Element, SIDE, type Tile } from "../island.ts";
import type { Options } from "../options.ts";
import { LANDMARKS, type Place } from "../places.ts";
import { LEVELS, sorted, TREASURE_DECK, without } from "./decks.ts";
import { ROLES, type Role } from "./roles.ts";
import { landOf } from "./shapes.ts";
import type { CardsState } from "./state.ts";

const FIRST_FLOODS = 6;
const FIRST_CARDS = 2;

const START_PLACE_OF: Readonly<Record<Role, Place>> = {
  pilot: "heliport",
  engineer: "windmill",
  explorer: "camp",
  navigator: "lighthouse",
  messenger: "lookout",
  diver: "lagoon",
};

const ARTEFACT_OF: Readonly<Partial<Record<Place, Element>>> = {
  peaks: "air",
  perch: "air",
  waterfall: "water",
  well: "water",
  cave: "earth",
  dolmen: "earth",
  volcano: "fire",
  temple: "fire",
};

const PLACES: readonly Place[] = [
  ...Object.values(START_PLACE_OF),
  ...LANDMARKS.filter((place) => ARTEFACT_OF[place]),
  ...(["palms", "forest", "bridge", "hut", "pyramid", "giant", "bamboo", "reef", "beach", "wreck"] as const),
];

export function checkOptions({ roles }: Options): Refusal | undefined {
  return roles.some((role, seat) => role !== "random" && roles.indexOf(role) < seat)
    ? { code: "same-role" }
    : undefined;
}

function dealRoles({ roles }: Options, seats: number, chance: Chance): Role[] {
  const unchosen = chance.shuffle(ROLES.filter((role) => !roles.slice(0, seats).includes(role)));
  return seatsUpTo(seats).map((seat) => {
    const chosen = roles[seat] ?? "random";
    return chosen === "random" ? must(unchosen.pop()) : chosen;
  });
}

export function start(options: Options, seats: number, seed: Seed): CardsState {
  const [treasures, floods] = [new Chance(streamOf(seed, "treasures")), new Chance(streamOf(seed, "floods"))];
  const land = landOf(options.shape);
  const places = new Chance(streamOf(seed, "island")).shuffle(PLACES);
  const floodDiscards = floods.sample(land, FIRST_FLOODS);
  const tiles = allCells(SIDE).map((cell): Tile => {
    const place = places[land.indexOf(cell)];
    if (!place) return { place: "sea", level: "sunk" };
    return {
      place,
      level: floodDiscards.includes(cell) ? "flooded" : "dry",
      ...(ARTEFACT_OF[place] && { artefact: ARTEFACT_OF[place] }),
    };
  });
  const roles = dealRoles(options, seats, new Chance(streamOf(seed, "roles")));
  // Dealing from a deck without Waters Rise is the same as replacing each one that is dealt and shuffling it back.
  const dealt = treasures.sample(
    TREASURE_DECK.filter((card) => card !== "rise"),
    seats * FIRST_CARDS,
  );
  return {
    position: {
      options,
      island: {
        tiles,
        pawns: roles.map((role) => tiles.findIndex(({ place }) => place === START_PLACE_OF[role])),
        taken: [],
      },
      roles,
      hands: roles.map((_, seat) => sorted(dealt.slice(seat * FIRST_CARDS, (seat + 1) * FIRST_CARDS))),
      water: LEVELS.indexOf(options.level) + 1,
      treasureDeck: without(TREASURE_DECK, ...dealt),
      treasureDiscards: [],
      floodDeck: [without(land, ...floodDiscards)],
      floodDiscards,
      turn: 1,
      active: 0,
      actionsLeft: ACTIONS_PER_TURN,
      draws: 0,
      passed: [],
      flown: false,
      spareDrying: false,
    },
    figures: roles.map(() => ({ steps: 0, dried: 0, cardsGiven: 0, specials: 0, artefacts: 0 })),
    treasures: treasures.stream,
    floods: floods.stream,
  };
}

// Writes Naval Battle records in which both fleets and every shot are known, so that a test can aim at a ship or a trap.
import { parseCellName } from "../../../src/kernel/grid.ts";
import type { Player } from "../../../src/kernel/player.ts";
import type { MatchRecord } from "../../../src/kernel/record.ts";

const cell = (name: string) => parseCellName(10, name);
const ship = (kind: string, at: string, down = false) => ({ kind, cell: cell(at), down });

const FLEETS = [
  {
    ships: [
      ship("carrier", "B2"),
      ship("cruiser", "C9", true),
      ship("destroyer", "I5"),
      ship("submarine", "E2", true),
      ship("torpedoBoat", "E5"),
    ],
    items: [
      { kind: "blackHole", cell: cell("G7") },
      { kind: "tornado", cell: cell("J2") },
    ],
  },
  {
    ships: [
      ship("carrier", "D5"),
      ship("cruiser", "H2"),
      ship("destroyer", "A1", true),
      ship("submarine", "F9", true),
      ship("torpedoBoat", "J7"),
    ],
    items: [
      { kind: "blackHole", cell: cell("B5") },
      { kind: "tornado", cell: cell("J10") },
    ],
  },
];

/** Thirteen turns, after which each side has sunk one ship and set another on fire. */
export const OPENING = [
  ...["E3", "D4", "A7", "A8", "H3", "E5", "H2", "E4", "H1", "E6", "H4", "H3", "H5", "J9"],
  ...["sonar B2", "G5", "F6", "H9", "I8", "C1", "B9", "D9", "D7", "D8", "D8", "E9"],
];

/** The seats fire `shots` in turn. A shot is a cell, or a weapon and a cell, such as `bomb B2`. */
export function navalRecord(players: readonly Player[], shots: readonly string[]): MatchRecord {
  const attacks = shots.map((shot) => {
    const [at, type = "missile"] = shot.split(" ").reverse();
    return { type, cell: cell(at) };
  });
  const moves = [...FLEETS.map((fleet) => ({ type: "place", ...fleet })), ...attacks];
  return {
    format: 1,
    id: "1b16b1df538ba12d",
    date: "2026-12-25T03:31:45.666Z",
    game: "naval",
    rules: 1,
    options: {},
    players,
    seed: "1b16b1df538ba12dc3f97edbb85caa70",
    marks: [],
    entries: moves.map((move, index) => ({ at: 900 * index, seat: index % 2, move })),
  };
}

// Tests how Naval Battle's grids are drawn in the terminal.

import { expect, test } from "vitest";
import { parseCellName } from "../../../kernel/grid.ts";
import commands from "./index.ts";

const at = (name) => parseCellName(7, name);
const marks = (known) =>
  Object.entries(known).reduce((all, [name, mark]) => all.with(at(name), mark), Array(49).fill("unknown"));

test("draws both grids, with what the view holds", () => {
  const own = {
    marks: marks({ A1: "hit", G7: "miss" }),
    ships: [{ kind: "destroyer", cell: at("A1"), down: true }],
    items: [{ kind: "tornado", cell: at("C3") }],
    echoes: [],
  };
  const other = {
    marks: marks({ G1: "sunk", G2: "sunk", B2: "searched", B3: "searched" }),
    ships: [{ kind: "torpedoBoat", cell: at("G1"), down: false }],
    items: [{ kind: "bomb", cell: at("B3") }],
    echoes: [{ cell: at("A7"), count: 2 }],
  };
  const view = { options: { size: 7, island: true }, sides: [own, other] };
  const [grids, legend] = commands.draw(view, { t: (key) => key, names: ["Left", "Right"] }).split("\n\n");
  expect(`\n${grids}`).toBe(`
Left                      Right
   1  2  3  4  5  6  7       1  2  3  4  5  6  7
A  x  .  .  .  .  .  .    A  .  .  .  .  .  .  2
B  #  :  :  :  :  .  .    B  .  _  B  :  :  .  .
C  #  :  t  :  :  .  .    C  .  :  :  :  :  .  .
D  .  :  :  :  :  .  .    D  .  :  :  :  :  .  .
E  .  :  :  :  :  .  .    E  .  :  :  :  :  .  .
F  .  .  .  .  .  .  .    F  .  .  .  .  .  .  .
G  .  .  .  .  .  .  o    G  X  X  .  .  .  .  .`);
  expect(legend).toContain("X cell.sunk  : cell.island");
});

// Generates the built-in puzzles, and prints rules/puzzles/built-in.json. It builds each board backwards from an empty
// one, and checks it with the solver. docs/panels.md gives the command.
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { findMatches } from "../rules/engine/matches.ts";
import { startPuzzle } from "../rules/puzzles/puzzle.ts";
import { searchStillSwaps } from "../rules/puzzles/still-search.ts";

const MAX_ATTEMPTS = 200_000;
const BUDGET = 150_000;

/** For each puzzle: its swaps, and how many lines it is built from. */
const SETS = [
  { name: "first", type: "moves", stones: 0, swaps: "111111111111", lines: "112222333445" },
  { name: "pairs", type: "moves", stones: 0, swaps: "222222222222", lines: "222233334445" },
  { name: "chains", type: "chain", stones: 0, swaps: "111122222333", lines: "234533445345" },
  { name: "triples", type: "moves", stones: 0, swaps: "333333333333", lines: "223333444455" },
  { name: "stones", type: "moves", stones: 4, swaps: "122333334444", lines: "223233443344" },
  { name: "masters", type: "moves", stones: 0, swaps: "444444445555", lines: "333444553444" },
];

/** Plays a clear backwards: the line comes in and lifts what is above it. */
function addLine(columns, colour, chance) {
  const length = chance.happens(0.2) ? 4 : 3;
  const upright = chance.happens(0.4);
  const first = chance.below(upright ? 6 : 7 - length);
  const crossed = columns.slice(first, first + (upright ? 1 : length));
  const row = chance.below(Math.min(...crossed.map((column) => column.length)) + 1);
  for (const column of crossed) column.splice(row, 0, ...Array(upright ? length : 1).fill(colour));
}

/** Plays a swap backwards: two panels change places, or one climbs back to where it fell from. */
function addSwap(columns, chance) {
  const left = chance.below(5);
  const [from, to] = chance.shuffle(columns.slice(left, left + 2));
  if (from.length === 0) return;
  const row = chance.below(from.length);
  if (row < to.length) [from[row], to[row]] = [to[row], from[row]];
  else if (from.length - 1 === to.length) to.push(from.pop());
  if (chance.happens(0.15) && from.length > 0 && to.length >= from.length) to.push(from.pop());
}

/** Whether the columns form one heap near the middle, with no lone tower. */
function isCompact(columns) {
  const heights = columns.map((column) => column.length);
  const [, before, after] = /^(0*)[1-7]+(0*)$/.exec(heights.join("")) ?? [];
  const smooth = heights.every((height, at) => height - Math.max(heights[at - 1] ?? 0, heights[at + 1] ?? 0) <= 3);
  return before !== undefined && Math.abs(before.length - after.length) <= 1 && smooth;
}

function randomStack({ stones }, swaps, lines, chance) {
  const columns = Array.from({ length: 6 }, () => []);
  for (let stone = 0; stone < stones; stone++) chance.pick(columns).push(9);
  const colours = chance.sample([1, 2, 3, 4, 5, 6], lines > 3 && chance.happens(0.5) ? lines - 1 : lines);
  const actions = [
    "line",
    ...chance.shuffle([...Array(lines - 1).fill("line"), ...Array(swaps - 1).fill("swap")]),
    "swap",
  ];
  let line = 0;
  for (const action of actions) {
    if (action === "line") addLine(columns, colours[line++ % colours.length], chance);
    else addSwap(columns, chance);
  }
  if (!isCompact(columns)) return undefined;
  const rows = Array.from({ length: 7 }, (_, row) => columns.map((column) => column[row] ?? 0).join(""));
  return rows
    .filter((row) => row !== "000000")
    .reverse()
    .join("");
}

function makePuzzle(set, index) {
  const chance = new Chance(streamOf(seedFromText("puzzles"), `${set.name}/${index}`));
  const moves = Number(set.swaps[index]);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stack = randomStack(set, moves, Number(set.lines[index]), chance);
    if (!stack) continue;
    const puzzle = { type: set.type, moves, stack };
    const start = startPuzzle(puzzle);
    if (!findMatches(start.cells) && searchStillSwaps(start, BUDGET)?.length === moves) return puzzle;
  }
  throw new Error(`No puzzle ${index + 1} was found for the set ${set.name}`);
}

const sets = SETS.map((set) => ({ name: set.name, puzzles: [...set.swaps].map((_, index) => makePuzzle(set, index)) }));
console.log(JSON.stringify(sets).replaceAll('{"type', '\n{"type'));

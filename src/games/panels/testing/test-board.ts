// A test helper that builds a board from a diagram, plays it frame by frame, and records what happens.

import { COLUMNS, phaseOf } from "../rules/engine/cell.ts";
import { formatRows, parseStack } from "../rules/engine/diagram.ts";
import { pointAt, SWAP } from "../rules/engine/input.ts";
import { step } from "../rules/engine/step.ts";

/** The input that swaps at a cell. Rows and columns count from 0, from the bottom left. */
export const swapAt = (row, column) => pointAt(row * COLUMNS + column) | SWAP;

/** A stack under test. Its clock, `now`, reads 1 after the first frame. */
export class TestBoard {
  now = 0;
  matches = [];
  pops = [];
  chains = [];
  landings = [];
  opponent = parseStack("......");

  constructor(diagram, settings = {}) {
    this.stack = parseStack(diagram, settings);
    this.start = this.stack.frame;
  }

  press(input = 0) {
    const at = ++this.now;
    step(this.stack, input, this.opponent, {
      matched: (size, link) => this.matches.push({ at, size, link }),
      popped: () => this.pops.push(at),
      chainEnded: (length) => this.chains.push({ at, length }),
      landed: () => this.landings.push(at),
    });
    return this;
  }

  to(frame, input = 0) {
    while (this.now < frame) this.press(input);
    return this;
  }

  /** Plays until the condition holds, and returns that frame. */
  when(holds, input = 0) {
    while (!holds(this.stack)) {
      if (this.now > 5000) throw new Error("It never happens");
      this.press(input);
    }
    return this.now;
  }

  receive(width, height, at = 0) {
    this.stack.inbox = [...this.stack.inbox, { width, height, due: this.start + at, growing: false }];
    return this;
  }

  phase(row, column) {
    return phaseOf(this.stack.cells[row * COLUMNS + column]);
  }

  /** The rows from the highest one in use, top first. */
  get rows() {
    const rows = formatRows(this.stack).map((row) => row.replaceAll(" ", ""));
    return rows.slice(rows.findIndex((row) => row !== "......") >>> 0);
  }
}

/** Rows of panels that never match, to put under or over a diagram. */
export const filler = (rows, row = "XXXXXX") => `${row}\n`.repeat(rows);

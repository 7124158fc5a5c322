import type { Match } from "../../../kernel/match.ts";
import { createStore, type ReadonlyStore } from "../../../ui/store.ts";
import { extendMatch } from "./matches.ts";
import type { OpenedMatch } from "./open-match.ts";
import { makeSaved, type Notes } from "./summary.ts";
import type { SaveStatus } from "./write-matches.ts";

/** Keeps one match saved as it is played. Writes go one at a time, and each takes all that is new. */
export class Saver {
  readonly #match: Match;
  readonly #status = createStore<SaveStatus>("saved");
  #notes: Notes;
  #written: number;
  #seen: number;
  #owed = false;
  #writing: Promise<void> | undefined;

  constructor({ match, notes, written }: OpenedMatch) {
    this.#match = match;
    this.#notes = notes;
    this.#written = written;
    this.#seen = match.length;
  }

  get status(): ReadonlyStore<SaveStatus> {
    return this.#status;
  }

  /** Also finds out whether another tab has played on. */
  save(clock: number = this.#notes.clock): void {
    if (this.#status.get() === "overtaken") return;
    const { length } = this.#match;
    this.#notes = { ...this.#notes, clock, ...(length > this.#seen && { touched: Date.now() }) };
    this.#seen = length;
    this.#owed = true;
    this.#writing ??= this.#drain();
  }

  async #drain(): Promise<void> {
    while (this.#owed && this.#status.get() !== "overtaken") {
      this.#owed = false;
      const saved = makeSaved(this.#match.record, this.#match, this.#notes);
      const status = await extendMatch({ ...saved, written: this.#written });
      if (status === "saved") this.#written = saved.summary.length;
      if (status !== this.#status.get()) this.#status.set(status);
    }
    this.#writing = undefined;
  }
}

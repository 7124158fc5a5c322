import type { Match } from "../../../kernel/match.ts";
import { createStore, type ReadonlyStore } from "../../../ui/store.ts";
import { saveMatch } from "./matches.ts";
import type { OpenedMatch } from "./open-match.ts";
import { type LocalMetadata, toSavedMatch } from "./summary.ts";
import type { SaveStatus } from "./write-matches.ts";

/**
 * Saves one local match as it is played. Writes run one at a time, and each includes all that has changed since the
 * last.
 */
export class Autosaver {
  readonly #match: Match;
  readonly #status = createStore<SaveStatus>("saved");
  #metadata: LocalMetadata;
  #storedLength: number;
  #lastLength: number;
  #dirty = false;
  #writing: Promise<void> | undefined;

  constructor({ match, metadata, storedLength }: OpenedMatch) {
    this.#match = match;
    this.#metadata = metadata;
    this.#storedLength = storedLength;
    this.#lastLength = match.length;
  }

  get status(): ReadonlyStore<SaveStatus> {
    return this.#status;
  }

  /** Schedules a write. The write also detects whether another tab has added moves. */
  save(clock: number = this.#metadata.clock): void {
    if (this.#status.get() === "overtaken") return;
    const { length } = this.#match;
    this.#metadata = { ...this.#metadata, clock, ...(length > this.#lastLength && { touched: Date.now() }) };
    this.#lastLength = length;
    this.#dirty = true;
    this.#writing ??= this.#flush();
  }

  async #flush(): Promise<void> {
    while (this.#dirty && this.#status.get() !== "overtaken") {
      this.#dirty = false;
      const saved = toSavedMatch(this.#match.record, this.#match, this.#metadata);
      const status = await saveMatch({ ...saved, storedLength: this.#storedLength });
      if (status === "saved") this.#storedLength = saved.summary.length;
      if (status !== this.#status.get()) this.#status.set(status);
    }
    this.#writing = undefined;
  }
}

import type { Match } from "../../kernel/match.ts";
import { createStore, type Source } from "../../ui/store.ts";
import { extendMatch, summarise } from "./matches.ts";
import { holdUnsaved, releaseUnsaved } from "./unsaved.ts";

export type SaveStatus = "saved" | "failed" | "overtaken";

/** Keeps one match saved as it is played. Writes go one at a time, and each takes all that is new. */
export class Saver {
  readonly #match: Match;
  readonly #status = createStore<SaveStatus>("saved");
  #saved: number;
  #clock: number | undefined;
  #writing: Promise<void> | undefined;

  constructor(match: Match, saved: number) {
    this.#match = match;
    this.#saved = saved;
  }

  get status(): Source<SaveStatus> {
    return this.#status;
  }

  save(clock: number): void {
    this.#clock = clock;
    this.#writing ??= this.#drain();
  }

  async #drain(): Promise<void> {
    do {
      const summary = summarise(this.#match, this.#clock);
      const { record } = this.#match;
      this.#clock = undefined;
      holdUnsaved(record);
      const status = await extendMatch(summary, record.entries, this.#saved).catch(() => "failed" as const);
      if (status === "saved") this.#saved = summary.length;
      if (status !== "failed") releaseUnsaved(record.id);
      if (status !== this.#status.get()) this.#status.set(status);
    } while (this.#clock !== undefined);
    this.#writing = undefined;
  }
}

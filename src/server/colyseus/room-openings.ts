/** The rooms that are still opening. A server that stops must wait for them, since they use the database. */
export class RoomOpenings {
  readonly #underWay = new Set<Promise<void>>();
  #stopped = false;

  /** Runs `open`, or returns undefined once the server is stopping. */
  start(open: () => Promise<void>): Promise<void> | undefined {
    if (this.#stopped) return undefined;
    const opening: Promise<void> = open().finally(() => this.#underWay.delete(opening));
    this.#underWay.add(opening);
    return opening;
  }

  /** Lets no more rooms open, and settles once those under way have opened or failed. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.allSettled(this.#underWay);
  }
}

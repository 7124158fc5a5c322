/** Playing time, in milliseconds. It starts stopped. */
export class Stopwatch {
  #counted: number;
  #runningSince: number | undefined;

  constructor(from: number) {
    this.#counted = from;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  now(): number {
    return this.#counted + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince);
  }

  /** Never goes back. */
  jumpTo(time: number): void {
    this.#counted += Math.max(0, time - this.now());
  }

  run(running: boolean): void {
    this.#counted = this.now();
    this.#runningSince = running ? performance.now() : undefined;
  }
}

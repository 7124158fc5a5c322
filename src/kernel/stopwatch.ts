/** Counts a match's playing time in milliseconds. It can be paused, set and sped up, and it starts stopped. */
export class Stopwatch {
  #counted: number;
  #runningSince: number | undefined;
  #speed = 1;

  constructor(from: number) {
    this.#counted = from;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  now(): number {
    return (
      this.#counted + (this.#runningSince === undefined ? 0 : (performance.now() - this.#runningSince) * this.#speed)
    );
  }

  set(time: number): void {
    this.#counted += time - this.now();
  }

  run(running: boolean, speed = 1): void {
    this.#counted = this.now();
    this.#runningSince = running ? performance.now() : undefined;
    this.#speed = speed;
  }
}

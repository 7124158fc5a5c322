/** A worker that is started when first called, and again after it has failed. `Api` is the proxy of what it exposes. */
export class LazyWorker<Api> {
  readonly #start: (onFailure: (error: unknown) => void) => Api;
  /** The calls under way. Racing each against one long promise of failure would keep all their results in memory. */
  readonly #rejecters = new Set<(error: unknown) => void>();
  #api: Api | undefined;

  constructor(start: (onFailure: (error: unknown) => void) => Api) {
    this.#start = start;
  }

  /** The worker, if one is running. */
  get running(): Api | undefined {
    return this.#api;
  }

  /** Rejects if the worker fails before it answers. */
  call<Value>(work: (api: Api) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#api ??= this.#start(this.#onFailure);
      this.#rejecters.add(reject);
      work(this.#api)
        .then(resolve, reject)
        .finally(() => this.#rejecters.delete(reject));
    });
  }

  readonly #onFailure = (error: unknown): void => {
    this.#api = undefined;
    for (const reject of this.#rejecters) reject(error);
    this.#rejecters.clear();
  };
}

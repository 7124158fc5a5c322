/** Starts the web worker that computes Sunken Island's hints and chances of winning. */
export const spawnCoachWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

// Starts the worker that estimates the chance of a ship on each cell, for the hint and the review.
export const spawnChancesWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

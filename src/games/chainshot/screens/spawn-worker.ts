/** Starts the web worker that runs the Chain Shot solver for hints and reviews. */
export const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

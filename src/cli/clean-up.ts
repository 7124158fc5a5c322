// Cleans up after some work, whether it ends, fails or is interrupted.

import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Returns the result of `work`, once `cleanUp` has run. On a signal such as Ctrl-C, it cleans up at once, and exits. */
export async function withCleanUp<Value>(work: () => Promise<Value>, cleanUp: () => Promise<unknown>): Promise<Value> {
  let received: NodeJS.Signals | undefined;
  let interrupt = (_signal: NodeJS.Signals): void => {};
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = (signal) => {
      received = signal;
      reject(new Error(signal));
    };
  });
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await Promise.race([work(), interrupted]);
  } finally {
    await cleanUp();
    if (received) process.exit(128 + constants.signals[received]);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

import { SingleBar } from "cli-progress";

/** Starts a progress bar on standard error. Returns undefined when that is not a terminal. */
export function startProgress(format: string, total: number, params: object = {}): SingleBar | undefined {
  if (!process.stderr.isTTY) return undefined;
  // With `linewrap`, the bar changes no mode of the terminal, so an interrupt leaves nothing to restore.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(total, 0, params);
  return bar;
}

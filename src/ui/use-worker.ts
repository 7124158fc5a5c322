import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";

/**
 * Runs `request` in a web worker that exposes `Api` through Comlink, and returns the result once it has come. Each
 * request gets its own worker, which is terminated as soon as the result is not wanted. Both functions must keep their
 * identity between renders. An error goes to the error page, unless there is a `fallback` to return.
 */
export function useWorker<Api, Value>(
  spawn: () => Worker,
  request: ((api: Remote<Api>) => Promise<Value>) | undefined,
  fallback?: Value,
): Value | undefined {
  const [state, setState] = useState<{ request: typeof request; result?: Value; error?: unknown }>();
  useEffect(() => {
    if (!request) return undefined;
    const worker = spawn();
    const fail = (error: unknown): void => setState({ request, error });
    worker.addEventListener("error", () => fail(new Error("A worker failed")));
    request(wrap<Api>(worker))
      .then((result) => setState({ request, result }), fail)
      .finally(() => worker.terminate());
    return () => worker.terminate();
  }, [spawn, request]);
  if (state?.request !== request) return undefined;
  if (state?.error && fallback === undefined) throw state.error;
  return state?.error ? fallback : state?.result;
}

import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";

/**
 * The answer of a worker that exposes `Api` through Comlink, once it has come. Each `ask` gets a worker of its own,
 * which stops as soon as the answer is not wanted. Both functions must keep their identity. A failure goes to the error page.
 */
export function useWorker<Api, Answer>(
  spawn: () => Worker,
  ask: ((api: Remote<Api>) => Promise<Answer>) | undefined,
): Answer | undefined {
  const [heard, setHeard] = useState<{ ask: typeof ask; answer?: Answer; fault?: unknown }>();
  useEffect(() => {
    if (!ask) return undefined;
    const worker = spawn();
    const fail = (fault: unknown): void => setHeard({ ask, fault });
    worker.addEventListener("error", () => fail(new Error("A worker failed")));
    ask(wrap<Api>(worker))
      .then((answer) => setHeard({ ask, answer }), fail)
      .finally(() => worker.terminate());
    return () => worker.terminate();
  }, [spawn, ask]);
  if (heard?.ask !== ask) return undefined;
  if (heard?.fault) throw heard.fault;
  return heard?.answer;
}

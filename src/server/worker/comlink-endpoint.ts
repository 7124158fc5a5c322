import type { MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";

/** A thread's port as Comlink wants it. Its own adapter for Node has no entry point that Node can import with types. */
export function endpointOf(port: MessagePort | Worker): Endpoint {
  return {
    postMessage: (message) => port.postMessage(message),
    addEventListener: (_type, listener) =>
      port.on("message", (data) => {
        const event = new MessageEvent("message", { data });
        if (typeof listener === "function") listener(event);
        else listener.handleEvent(event);
      }),
    // Each end listens for as long as the thread lives.
    removeEventListener() {},
  };
}

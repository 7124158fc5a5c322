/** Absent on plain HTTP, which is not a secure context. */
const workers: ServiceWorkerContainer | undefined = import.meta.env.PROD ? navigator.serviceWorker : undefined;

/** Long enough for a first match to have loaded, on a slow line, before the rest of the site does. */
const HEAD_START_MS = 4000;

/** Has the whole site stored, for use with no network. */
export function keepForOffline(): void {
  setTimeout(() => workers?.register("./service-worker.js").catch(() => undefined), HEAD_START_MS);
}

/** Moves to a release that has been downloaded. Only the home page asks, so no match is interrupted. */
export function takeNewRelease(): () => void {
  const listening = new AbortController();
  const ask = (): void => {
    workers?.getRegistration().then(
      (registration) => {
        if (!registration?.waiting || !workers.controller || listening.signal.aborted) return;
        // Heard even if the player has just left for a match: this page's files are gone, and the match is saved.
        workers.addEventListener("controllerchange", () => location.reload());
        registration.waiting.postMessage("take-over");
      },
      () => undefined,
    );
  };
  ask();
  addEventListener("focus", ask, listening);
  return () => listening.abort();
}

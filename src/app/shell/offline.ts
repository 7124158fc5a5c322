/** Absent on plain HTTP, which is not a secure context. */
const workers: ServiceWorkerContainer | undefined = import.meta.env.PROD ? navigator.serviceWorker : undefined;

/** Long enough for a first match to have loaded, on a slow line, before the rest of the site does. */
const REGISTER_DELAY_MS = 4000;

/** Has the whole site stored, for use with no network. */
export function registerServiceWorker(): void {
  setTimeout(() => workers?.register("./service-worker.js").catch(() => undefined), REGISTER_DELAY_MS);
}

/** Moves to a release that has been downloaded. Only the home page asks, so no match is interrupted. */
export function activateNewRelease(): () => void {
  const listening = new AbortController();
  const tryToActivate = async (): Promise<void> => {
    const registration = await workers?.getRegistration().catch(() => undefined);
    if (!registration?.waiting || !workers?.controller) return;
    const { hasUnsaved, listMatches } = await import("../saved/storage/matches.ts");
    // Queued behind the last write of a match that has just been left.
    await listMatches("open");
    if (listening.signal.aborted || hasUnsaved() || document.querySelector("dialog[open]")) return;
    // Heard even if the player has just left for a match, since this page's files are then gone.
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("take-over");
  };
  void tryToActivate();
  addEventListener("focus", tryToActivate, listening);
  return () => listening.abort();
}

// Registers the service worker, which makes the site work offline, and switches to a new release when it is safe.

/** Undefined in development, and on plain HTTP, which is not a secure context. */
const workers: ServiceWorkerContainer | undefined = import.meta.env.PROD ? navigator.serviceWorker : undefined;

/** Long enough for a first match to load on a slow connection, before the rest of the site is downloaded. */
const REGISTER_DELAY_MS = 4000;

/** Registers the service worker, which then caches the whole site. */
export function registerServiceWorker(): void {
  setTimeout(() => workers?.register("./service-worker.js").catch(() => undefined), REGISTER_DELAY_MS);
}

/**
 * Reloads into a new release, if one has been downloaded. Only the home page calls this, so no match is interrupted.
 * Returns a function that stops checking.
 */
export function activateNewRelease(): () => void {
  const listening = new AbortController();
  const tryToActivate = async (): Promise<void> => {
    const registration = await workers?.getRegistration().catch(() => undefined);
    if (!registration?.waiting || !workers?.controller) return;
    const { hasUnsaved, listMatches } = await import("../saved/storage/matches.ts");
    // This read is queued behind the last write of a match that has just been left, and so waits for it.
    await listMatches("open");
    if (listening.signal.aborted || hasUnsaved() || document.querySelector("dialog[open]")) return;
    // The page reloads even if the player has just left for a match, since this release's files are then gone.
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("take-over");
  };
  void tryToActivate();
  addEventListener("focus", tryToActivate, listening);
  return () => listening.abort();
}

/** In sessionStorage: the script of the last page that reloaded itself, so that a broken site cannot reload for ever. */
const RELOADED_KEY = "quadrille.reloaded-from";

/**
 * Reloads the page if the server no longer has its script. A page with no service worker cannot fetch the rest of its
 * release once the host has upgraded.
 */
export async function reloadIfOutdated(): Promise<void> {
  const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
  if (!script || sessionStorage.getItem(RELOADED_KEY) === script) return;
  if ((await fetch(script, { method: "HEAD", cache: "no-store" })).status !== 404) return;
  // If that module cannot load, it was never loaded, so it holds no match.
  const storage = await import("../saved/storage/matches.ts").catch(() => undefined);
  if (storage?.hasUnsaved()) return;
  sessionStorage.setItem(RELOADED_KEY, script);
  location.reload();
}

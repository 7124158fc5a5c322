import { useEffect } from "react";

/** Keeps the screen on while the page is shown. Browsers allow that only over HTTPS, and may refuse it to save battery. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser releases the lock whenever the page is hidden.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    request();
    addEventListener("visibilitychange", request);
    return () => {
      removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}

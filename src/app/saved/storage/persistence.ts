let asked = false;

/**
 * Asks the browser not to evict this site's storage, once for each load of the page. It is called when a finished match
 * is stored, and not before, because Firefox puts the question to the player.
 */
export function requestPersistence(): void {
  if (asked) return;
  asked = true;
  // Plain HTTP has no storage manager.
  navigator.storage?.persist().catch(() => undefined);
}

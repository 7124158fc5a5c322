import { firstFiles } from "../shell/first-files.ts";

const fetched = new Set<string>();

/**
 * Downloads every game's first files into the browser's cache, a game at a time, while the player chooses one. Returns
 * a function that stops after the current game.
 */
export function prefetchGames(): () => void {
  // A service worker has already cached every file.
  const games = navigator.serviceWorker?.controller ? [] : Object.values(firstFiles()?.games ?? {});
  const download = async (file: string): Promise<unknown> => {
    if (fetched.has(file)) return;
    fetched.add(file);
    return (await fetch(file, { priority: "low" })).blob();
  };
  void (async () => {
    for (const files of games) await Promise.allSettled(files.map(download));
  })();
  return () => {
    games.length = 0;
  };
}

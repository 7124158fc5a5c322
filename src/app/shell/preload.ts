// Downloads files before the page that needs them asks for them. The build lists them in `index.html`.

import { currentAddress } from "./addresses.ts";
import { preferredLanguage } from "./preferred-language.ts";

/** The files that each step needs, with all that they import. `scripts/vite/first-files.mjs` writes this. */
interface FirstFiles {
  /** What the home page and every game need. */
  readonly shell: readonly string[];
  readonly invitation: readonly string[];
  /** By the game's id: what its first move needs. */
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** There are none in development. */
function firstFiles(): FirstFiles | undefined {
  return JSON.parse(document.getElementById("first-files")?.textContent ?? "{}")[preferredLanguage()];
}

const preloaded = new Set<string>();

function preload(file: string): void {
  if (preloaded.has(file)) return;
  preloaded.add(file);
  const kind = file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  document.head.append(Object.assign(document.createElement("link"), kind, { href: file, crossOrigin: "" }));
}

/** Asks at once for the files of the current address. The app would find them one round trip after another. */
export function preloadCurrentPage(): void {
  const files = firstFiles();
  if (!files) return;
  const [, game, page] = currentAddress().split("/");
  const ofGame = Object.entries(files.games).flatMap(([id, list]) => (id === game ? list : []));
  for (const file of [...files.shell, ...ofGame, ...(page === "online" ? files.invitation : [])]) preload(file);
}

/**
 * Downloads every game's first files into the browser's cache, a game at a time, while the player chooses one. Returns
 * a function that stops after the current game.
 */
export function prefetchGames(): () => void {
  // A service worker has them all already.
  const games = navigator.serviceWorker?.controller ? [] : Object.values(firstFiles()?.games ?? {});
  const download = async (file: string): Promise<unknown> => {
    if (preloaded.has(file)) return;
    preloaded.add(file);
    return (await fetch(file, { priority: "low" })).blob();
  };
  void (async () => {
    for (const files of games) await Promise.allSettled(files.map(download));
  })();
  return () => {
    games.length = 0;
  };
}

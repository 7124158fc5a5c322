import { currentAddress } from "./addresses.ts";
import { firstFiles } from "./first-files.ts";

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

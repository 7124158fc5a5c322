// Reads the list of the files that a first visit needs, which the build writes into `index.html`.

import { preferredLanguage } from "./preferred-language.ts";

/** The files that each step needs, with all that they import. `scripts/vite/first-files.mjs` writes this. */
interface FirstFiles {
  /** What the home page and every game need. */
  readonly shell: readonly string[];
  readonly invitation: readonly string[];
  /** By the game's id: what its first move needs. */
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** Returns the files for the player's language, or undefined in development, where no build has listed them. */
export function firstFiles(): FirstFiles | undefined {
  return JSON.parse(document.getElementById("first-files")?.textContent ?? "{}")[preferredLanguage()];
}

// A Vite plugin that extracts the few texts of each game that the home page shows, so that it need not load the rest.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const PREFIX = "game-card-texts:";
const GAMES = new URL("../../src/games/", import.meta.url);
const KERNEL_TEXT = new URL("../../src/kernel/text/", import.meta.url);

/** Returns the source of a function that loads the card texts of any interface language. */
function loaderSource() {
  const languages = readdirSync(KERNEL_TEXT).flatMap((file) => (file.endsWith(".json") ? basename(file, ".json") : []));
  const loaders = languages.map((language) => `"${language}": () => import("${PREFIX}${language}")`);
  return `export default (language) => ({ ${loaders.join(", ")} })[language]();`;
}

/** The module `game-card-texts:fr` holds the French card texts, and `game-card-texts:all` loads those of a given language. */
export function gameCardTexts() {
  return {
    name: "game-card-texts",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const language = id.slice(PREFIX.length + 1);
      if (language === "all") return loaderSource();
      const folders = readdirSync(GAMES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      const cardTexts = folders.map(({ name: game }) => {
        const file = fileURLToPath(new URL(`${game}/text/${language}.json`, GAMES));
        this.addWatchFile(file);
        const { name, tagline, playerCount } = JSON.parse(readFileSync(file, "utf8"));
        return [game, { name, tagline, playerCount }];
      });
      return `export default ${JSON.stringify(Object.fromEntries(cardTexts))};`;
    },
  };
}

// A Vite plugin that extracts each game's name, tagline and player count from its language files, for the home page.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const PREFIX = "game-covers:";
const GAMES = new URL("../../src/games/", import.meta.url);

/** `import("game-covers:fr")` returns the few texts of each game that the home page shows, so it need not load the rest. */
export function gameCovers() {
  return {
    name: "game-covers",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const language = id.slice(PREFIX.length + 1);
      const folders = readdirSync(GAMES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      const covers = folders.map(({ name: game }) => {
        const file = fileURLToPath(new URL(`${game}/text/${language}.json`, GAMES));
        this.addWatchFile(file);
        const { name, tagline, playerCount } = JSON.parse(readFileSync(file, "utf8"));
        return [game, { name, tagline, playerCount }];
      });
      return `export default ${JSON.stringify(Object.fromEntries(covers))};`;
    },
  };
}

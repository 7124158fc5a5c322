// A Vite plugin that imports single icons from the game-icons.net set.
import { createRequire } from "node:module";

const PREFIX = "game-icon:";

/** `import bomb from "game-icon:unlit-bomb"` imports only that icon's SVG path, so only the icons used are bundled. */
export function gameIcons() {
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const icon = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons[name];
      if (!icon) this.error(`game-icons has no icon named "${name}"`);
      return `export default ${JSON.stringify(/ d="([^"]+)"/.exec(icon.body)[1])};`;
    },
  };
}

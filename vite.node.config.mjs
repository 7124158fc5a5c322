// Vite's configuration for what runs in Node (the command line, the server and the library), built into `dist/node`.
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { leaveOut } from "./scripts/vite/leave-out.mjs";

const GAMES = new URL("src/games/", import.meta.url);
const gameEntries = readdirSync(GAMES)
  .filter((game) => existsSync(new URL(`${game}/library.ts`, GAMES)))
  .map((game) => [`library-${game}`, `src/games/${game}/library.ts`]);

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  cacheDir: ".cache/vite",
  plugins: [leaveOut("screens")],
  build: {
    ssr: true,
    // A game's data files, such as a word list, are written beside the code.
    ssrEmitAssets: true,
    target: "node20.19",
    outDir: "dist/node",
    // One flat folder, so that any module finds the worker and the site at the same relative address.
    assetsDir: "",
    rolldownOptions: {
      // Vite would turn each top-level `const` into a `var`, which V8 cannot treat as a constant in the solvers' inner loops.
      output: { topLevelVar: false },
      input: {
        quadrille: "src/cli/main.ts",
        "arena-worker": "src/cli/arena/worker.ts",
        "search-worker": "src/cli/search/worker.ts",
        "server-worker": "src/server/worker/main.ts",
        library: "src/library/index.ts",
        ...Object.fromEntries(gameEntries),
      },
    },
  },
});

// Vite's configuration for the site, which is built into `dist/site`.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { chunks, workerChunks } from "./scripts/vite/chunks.mjs";
import { firstPaint } from "./scripts/vite/first-paint.mjs";
import { gameCardTexts } from "./scripts/vite/game-card-texts.mjs";
import { gameIcons } from "./scripts/vite/game-icons.mjs";
import { languageNames } from "./scripts/vite/language-names.mjs";
import { leaveOut } from "./scripts/vite/leave-out.mjs";
import { licences } from "./scripts/vite/licences.mjs";
import { offline } from "./scripts/vite/offline.mjs";

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot("src/app"),
  cacheDir: fromRoot(".cache/vite"),
  // Relative addresses, so that the site runs under any sub-path.
  base: "./",
  plugins: [gameIcons(), gameCardTexts(), languageNames(), leaveOut("commands"), licences(), firstPaint(), offline()],
  worker: {
    format: "es",
    plugins: () => [leaveOut("commands", "screens", "text")],
    // As in the page's bundle, so that data which both load, such as a word list, comes out as one file.
    rolldownOptions: { output: { topLevelVar: true, comments: { annotation: false }, codeSplitting: workerChunks } },
  },
  build: {
    // The oldest browsers that work, as the READMEs state them. The build cannot rewrite `color-mix()` on variables
    // (Chrome 111), `:has()` (Firefox 121) or the `lh` unit (Safari 16.4).
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    outDir: fromRoot("dist/site"),
    emptyOutDir: true,
    // TanStack Query has "use client" directives, which only a server that renders would read.
    rolldownOptions: {
      output: { codeSplitting: chunks },
      checks: { moduleLevelDirective: false, bundlerTimings: false },
    },
    license: { fileName: "licences/libraries.txt" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
});

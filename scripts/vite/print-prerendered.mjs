// Prints the HTML of `src/app/prerender.tsx`. It is a process of its own, because it sets a browser's globals.
import { fileURLToPath } from "node:url";
import { Window } from "happy-dom";
import { runnerImport } from "vite";
import { gameCardTexts } from "./game-card-texts.mjs";
import { gameIcons } from "./game-icons.mjs";
import { languageNames } from "./language-names.mjs";

const window = new Window({ url: "http://localhost/" });
const { document, location, navigator } = window;
for (const [name, value] of Object.entries({ document, location, navigator, addEventListener() {} }))
  Object.defineProperty(globalThis, name, { value });

/** `runnerImport` cannot process a stylesheet. */
const withoutStyles = {
  name: "without-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0no-style" : undefined),
  load: (id) => (id === "\0no-style" ? "" : undefined),
};

const { module } = await runnerImport(fileURLToPath(new URL("../../src/app/prerender.tsx", import.meta.url)), {
  plugins: [withoutStyles, gameIcons(), gameCardTexts(), languageNames()],
});
console.log(module.default);

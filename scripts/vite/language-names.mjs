// A Vite plugin that collects what each interface language calls itself, so that a picker need not load every language.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const ID = "language-names:all";
const SHELL_TEXT = new URL("../../src/app/shell/text/", import.meta.url);

/** The module `language-names:all` holds each file's text `languageName`, by language. */
export function languageNames() {
  return {
    name: "language-names",
    resolveId: (id) => (id === ID ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const names = readdirSync(SHELL_TEXT)
        .filter((file) => file.endsWith(".json"))
        .map((file) => [
          basename(file, ".json"),
          JSON.parse(readFileSync(new URL(file, SHELL_TEXT), "utf8")).languageName,
        ]);
      return `export default ${JSON.stringify(Object.fromEntries(names))};`;
    },
  };
}

// A Vite plugin that lets the site show a page before the app has been downloaded: see `src/app/boot.ts`.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { firstFiles } from "./first-files.mjs";

const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The script is not a module, and shares no file with the app, so that it runs as soon as it arrives. */
async function bundleBootScript(target) {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      target,
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: pathTo("../../src/app/boot.ts"),
        output: { format: "iife" },
        // Preact is imported on the way to the preferences, but not used.
        treeshake: { moduleSideEffects: false },
      },
    },
  });
  return output[0].code;
}

/** The prerendered page shows the games' pictures, whose styles the app would load only with their code. */
function pictureStylesheets(bundle) {
  const chunks = Object.values(bundle).filter(({ moduleIds }) =>
    moduleIds?.some((id) => /screens[\\/]picture\.tsx$/.test(id)),
  );
  const files = new Set(chunks.flatMap(({ viteMetadata }) => [...viteMetadata.importedCss]));
  return [...files].map((file) => `<link rel="stylesheet" crossorigin href="./${file}">`).join("");
}

export function firstPaint() {
  let target;
  return {
    name: "first-paint",
    apply: "build",
    enforce: "post",
    configResolved(config) {
      target = config.build.target;
    },
    async generateBundle(_, bundle) {
      const boot = this.emitFile({ type: "asset", name: "boot.js", source: await bundleBootScript(target) });
      const tags = [
        execFileSync(process.execPath, [pathTo("print-prerendered.mjs")], { encoding: "utf8" }),
        `<script type="application/json" id="first-files">${JSON.stringify(firstFiles(bundle))}</script>`,
        `<script src="./${this.getFileName(boot)}"></script>`,
      ];
      const page = bundle["index.html"];
      page.source = page.source
        .replace("</head>", (end) => pictureStylesheets(bundle) + end)
        .replace("</body>", (end) => tags.join("") + end);
    },
  };
}

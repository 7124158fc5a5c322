// `npm run build`: builds the command line, the site and the library's types into `dist`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { declareTypes } from "./steps/declare-types.mjs";
import { markPackagesInstalled, prepare } from "./steps/prepare.mjs";
import { root } from "./steps/run.mjs";

// npm also runs this as `prepare`: before it packs, for an install from git, and after it has installed the packages.
if (process.env.npm_lifecycle_event === "prepare") {
  if (process.env.QUADRILLE_INSTALLING) process.exit(0);
  if (!existsSync(join(root, "node_modules/.fingerprint")) && existsSync(join(root, "node_modules/vite")))
    await markPackagesInstalled();
}

await prepare();
await bundleCommand();
await bundleSite();
await declareTypes();

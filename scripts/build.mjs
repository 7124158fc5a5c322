import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { prepare } from "./steps/prepare.mjs";

await prepare();
await bundleCommand();
await bundleSite();

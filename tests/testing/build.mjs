import { bundleCommand, bundleSite } from "../../scripts/steps/bundle.mjs";

export async function setup() {
  await bundleCommand();
  await bundleSite();
}

// Vitest's global setup for the tests that run the server: it builds the command and the site if they are out of date.

import { bundleCommand, bundleSite } from "../../scripts/steps/bundle.mjs";

export async function setup() {
  await bundleCommand();
  await bundleSite();
}

// Helpers with which the benchmarks open the built site in a browser, and load data into it.

import { chromium } from "@playwright/test";
import { startServer } from "../tests/testing/server.ts";

/** Calls `measure` with a Chromium page and the address of the built site. */
export async function withSite(measure, settings = {}) {
  const server = await startServer();
  const browser = await chromium.launch({
    executablePath: process.env.QUADRILLE_BROWSER,
    args: ["--disable-quic", "--disable-gpu"],
  });
  try {
    const viewport = { width: 1440, height: 900 };
    const page = await browser.newPage({ viewport, locale: "en-GB", serviceWorkers: "block", ...settings });
    await measure(page, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Loads a record or a backup into the site, through the file picker of the "My games" page. */
export async function loadData(page, url, data) {
  await page.goto(`${url}#/games`);
  const file = { name: "bench.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(data)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
}

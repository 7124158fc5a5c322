import { chromium } from "@playwright/test";
import { startServer } from "../tests/testing/server.ts";

/** Gives `measure` a page of the built site in Chromium, and its address. */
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

/** As if it had been dropped on the page. */
export async function loadData(page, url, data) {
  await page.goto(`${url}#/games`);
  const file = { name: "bench.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(data)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
}

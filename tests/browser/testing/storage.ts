// Helpers with which browser tests read and write the page's IndexedDB, and upload, drop or download files.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { MatchRecord } from "../../../src/kernel/record.ts";
import { press } from "./controls.ts";
import { expect } from "./fixtures.ts";

/** Reads a sample file, by its path under `tests`. */
export const readSample = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** Returns the match summaries in the page's database. */
export const storedMatches = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const db = await done(indexedDB.open("quadrille"));
    return done(db.transaction("matches").objectStore("matches").getAll()).finally(() => db.close());
  });

/** Keeps the page's reads and writes of matches waiting, as a slow disk does, until the returned function is called. */
export async function holdDatabase(page: Page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open("quadrille");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("matches", "readwrite").objectStore("matches");
    const stayBusy = () => window.released || store.count().addEventListener("success", stayBusy);
    stayBusy();
  });
  return () => page.evaluate(() => (window.released = true));
}

export async function reloadOnceSaved(page: Page, entries: number) {
  await expect.poll(async () => (await storedMatches(page))[0]?.length).toBeGreaterThanOrEqual(entries);
  await page.reload();
}

/** Opens a page of the site's origin on which the app does not run. */
async function openBlankPage(page: Page) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("./blank");
}

/** Deletes the preferences and the saved matches. */
export async function emptyProfile(page: Page) {
  await openBlankPage(page);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase("quadrille").onsuccess = () => resolve(null)));
  });
}

/** Creates the database as the first release did, without running the app. */
export async function storeVersion1(page: Page, { matches, entries, preferences }) {
  await openBlankPage(page);
  await page.evaluate(
    async ([matches, entries, preferences]) => {
      localStorage.setItem("quadrille.preferences", JSON.stringify(preferences));
      const opening = indexedDB.open("quadrille", 1);
      opening.onupgradeneeded = () => {
        const summaries = opening.result.createObjectStore("matches", { keyPath: "id" });
        for (const field of ["open", "touched"]) summaries.createIndex(field, field);
        for (const match of matches) summaries.put(match);
        const runs = opening.result.createObjectStore("entries");
        for (const [key, run] of entries) runs.put(run, key);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    },
    [matches, entries, preferences],
  );
}

/** Presses a button that asks for a file, and supplies `file`: its content, or its path. */
export async function chooseFile(page: Page, buttonName: string, file: Buffer | string, name = "match.json") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page.getByRole("button", { name: buttonName })),
  ]);
  await chooser.setFiles(typeof file === "string" ? file : { name, mimeType: "application/json", buffer: file });
}

export async function dropFile(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Presses a button, and returns the path of the file that it downloads. */
export async function downloadWith(page: Page, buttonName: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page.getByRole("button", { name: buttonName }).first()),
  ]);
  return download.path();
}

/** Returns the stored entries of the open match. It reads twice, as one write may be queued behind another. */
export const storedEntries = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const id = location.hash.split("/")[3];
    const db = await done(indexedDB.open("quadrille"));
    const read = () =>
      done(
        db
          .transaction("entries")
          .objectStore("entries")
          .getAll(IDBKeyRange.bound([id, 0], [id, Infinity])),
      );
    await read();
    return (await read().finally(() => db.close())).flat();
  });

/** Opens an unfinished match by dropping its record on the home page, so that a test can start from any position. */
export async function resumeMatch(page: Page, record: MatchRecord) {
  await page.goto("./");
  await page.getByRole("main").waitFor();
  await dropFile(page, JSON.stringify(record));
  await page.getByRole("dialog").getByText("Continue", { exact: true }).click();
}

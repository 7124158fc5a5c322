// The steps with which a layout test reaches a screen. They run as scripts in the page, so they work in every browser.
import { expect } from "@playwright/test";
import { openRecord } from "../../../src/catalog/open-record.ts";
import type { MatchRecord } from "../../../src/kernel/record.ts";
import type { Driver } from "./driver.ts";

/** Runs in the page. Finds the first visible element that matches, in the top dialog if there is one. */
function actOn({ selector, name, action, value }) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const plain = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const isNamed = (one) =>
    [one.getAttribute("aria-label"), one.textContent].some((text) => plain(text).startsWith(plain(name)));
  const element = [...root.querySelectorAll(selector)].find(
    (one) => one.getClientRects().length > 0 && !one.closest("[inert]") && !one.disabled && (!name || isNamed(one)),
  );
  if (!element) return null;
  if (action === "click") element.click();
  if (action === "fill") {
    element.value = value;
    element.dispatchEvent(new Event(element.localName === "select" ? "change" : "input", { bubbles: true }));
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

const PRESSABLE = "button, a, label, summary, [role=gridcell]";

export class Site {
  readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Opens the home page in French, with nothing stored. */
  async openAnew() {
    await this.driver.open(`${this.driver.url}healthz`);
    await this.driver.run(async () => {
      sessionStorage.clear();
      localStorage.clear();
      localStorage.setItem(
        "quadrille.preferences",
        JSON.stringify({ language: "fr", "volume.effects": 0, "volume.music": 0 }),
      );
      for (const { name } of await indexedDB.databases())
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    });
    await this.driver.open(this.driver.url);
    await this.waitFor("main:not(.prerendered *)");
    // Moving scenery has no part in the layout, and painting it without a graphics card is slow.
    await this.driver.run(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(".ambient { animation: none !important }");
      document.adoptedStyleSheets = [sheet];
    });
  }

  /** Adds to the preferences, as another tab would. */
  prefer(changes: object) {
    return this.driver.run((changes) => {
      const key = "quadrille.preferences";
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...changes }));
      dispatchEvent(new StorageEvent("storage", { key }));
    }, changes);
  }

  /** Goes to an address such as `/naval/rules`, and waits until the page there shows `selector`. */
  async go(address: string, selector: string) {
    await this.driver.run((address) => location.assign(`#${address}`), address);
    await this.waitFor(selector);
  }

  /** Starts a new match. A player has a `name`, and a `bot` level unless it is a person. */
  async start(game: string, players: object[], options = {}) {
    await this.prefer({ [`setup.${game}`]: { options, players } });
    await this.go(`/${game}/new`, ".stage");
  }

  async drop(content: string, name = "match.json") {
    await this.driver.run(
      ({ content, name }) => {
        const dataTransfer = { types: ["Files"], files: [new File([content], name)] };
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      },
      { content, name },
    );
  }

  /** Loads a record as a file, and opens one of its pages. A finished match's `play` page is its end screen. */
  async load(record: MatchRecord, page: "play" | "replay" | "review" = "play") {
    const finished = (await openRecord(record)).value.result !== undefined;
    // The board of an open match could be taken for the new one's.
    await this.go("/", ".game-card");
    await this.drop(JSON.stringify(record));
    // A finished match opens on its replay, and an unfinished one asks what to do.
    if (finished) await this.waitFor(".replay-bar");
    else await this.press(page === "replay" ? "Regarder" : "Reprendre");
    if (!finished) await this.waitFor(".stage");
    const match = `/${record.game}/play/${record.id}`;
    if (page === "review") await this.go(`${match}/review`, ".review-actions");
    else if (page === "play" && finished) await this.go(match, ".end");
  }

  async #act(step) {
    let point = null;
    const tryOnce = async () => (point = await this.driver.run(actOn, step));
    await expect
      .poll(tryOnce, { message: `Looking for ${JSON.stringify(step)}`, intervals: [20, 50, 100] })
      .not.toBeNull();
    return point;
  }

  /** `name` is the start of the element's text or label. */
  waitFor(selector: string, name?: string) {
    return this.#act({ selector, name });
  }

  /** Presses the control or the cell whose text or label starts with `name`, as the keyboard would. */
  press(name: string, selector = PRESSABLE) {
    return this.#act({ selector, name, action: "click" });
  }

  fill(selector: string, value: string) {
    return this.#act({ selector, action: "fill", value });
  }

  /** Clicks with the browser's own mouse. */
  async click(selector: string, name?: string) {
    await this.driver.run(() => {
      for (const one of document.getAnimations())
        if (Number.isFinite(one.effect.getComputedTiming().endTime)) one.finish();
    });
    const { x, y } = await this.waitFor(selector, name);
    await this.driver.clickAt(x, y);
  }

  /** Stops the match's clock, so that no bot moves, no time runs out and no remark goes while the screen is checked. */
  stopClock() {
    return this.driver.run(() => {
      const [now, { setTimeout }] = [performance.now(), window];
      performance.now = () => now;
      // Short timers still run, since they end transitions.
      window.setTimeout = (task, ms = 0) => (ms > 300 ? 0 : setTimeout(task, ms));
    });
  }
}

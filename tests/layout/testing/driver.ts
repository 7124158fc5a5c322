// The few things that the layout tests ask of a browser, and how Chromium does them through Playwright.
import type { Page } from "@playwright/test";
import { findAxeViolations } from "../../browser/testing/assertions.ts";

export interface Driver {
  /** The address of the site. */
  readonly url: string;
  open(url: string): Promise<unknown>;
  /** Calls a function in the page, and returns its awaited result. It can use only its argument, which is JSON. */
  run(inPage: (argument) => unknown, argument?: unknown): Promise<unknown>;
  /** Sets the size of the page, without the browser's own bars. */
  resize(width: number, height: number): Promise<unknown>;
  /** Clicks at a point of the page, and moves the mouse away: it would hover over whatever comes there, in later tests too. */
  clickAt(x: number, y: number): Promise<unknown>;
  /** The answer does not depend on the engine, so only one driver has this. */
  findAxeViolations?(): Promise<string[]>;
  /** Returns a PNG. */
  screenshot(): Promise<Buffer>;
}

export function playwrightDriver(page: Page, url: string): Driver {
  return {
    url,
    open: (address) => page.goto(address),
    run: (inPage, argument) => page.evaluate(inPage, argument),
    resize: (width, height) => page.setViewportSize({ width, height }),
    clickAt: (x, y) => page.mouse.click(x, y).then(() => page.mouse.move(0, 0)),
    findAxeViolations: () => findAxeViolations(page),
    screenshot: () => page.screenshot(),
  };
}

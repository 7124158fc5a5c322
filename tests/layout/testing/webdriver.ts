// Drives WebKit and Firefox, each through its makers' own driver, in plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../../../scripts/steps/free-port.mjs";
import type { Driver } from "./driver.ts";
import { FRAME_PATH, startFramingProxy } from "./framing-proxy.ts";

const ENGINES = {
  // WebKitGTK has no headless mode, so it gets a virtual screen.
  webkit: {
    command: (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1600x1200x24",
      "WebKitWebDriver",
      "--host=127.0.0.1",
      `--port=${port}`,
    ],
    capabilities: { "webkitgtk:browserOptions": { args: ["--automation"] } },
    // With no graphics card, WebKit would otherwise paint through an emulated one, which is far slower.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  },
  firefox: {
    command: (port) => ["geckodriver", "--host", "127.0.0.1", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

/** Starts a browser. Its driver leads a process group, so that `close` also ends the browser and the virtual screen. */
export async function startWebDriver(
  engine: keyof typeof ENGINES,
  siteUrl: string,
): Promise<Driver & { close(): Promise<void> }> {
  const port = String(await freePort());
  const [program, ...args] = ENGINES[engine].command(port);
  const child = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, ...ENGINES[engine].env },
  });
  await once(child, "spawn");
  const stop = () => process.kill(-child.pid);
  process.once("exit", stop);

  async function request(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => request("GET", "/status")).toPass({ intervals: [100], timeout: 60_000 });
  const { sessionId } = await request("POST", "/session", {
    capabilities: { alwaysMatch: ENGINES[engine].capabilities },
  });
  const send = (path, body) => request("POST", `/session/${sessionId}${path}`, body);
  const run = (inPage, argument = null) =>
    send("/execute/sync", { script: `return (${inPage})(arguments[0])`, args: [argument] });

  const proxy = await startFramingProxy(siteUrl);
  await send("/window/rect", { width: 1500, height: 1100 });
  await send("/url", { url: proxy.url + FRAME_PATH });
  await send("/frame", { id: 0 });

  return {
    url: proxy.url,
    run,
    async open(url) {
      await send("/frame/parent", {});
      await run(
        (url) =>
          new Promise((onload) => Object.assign(document.querySelector("iframe"), { onload, src: url })).then(
            () => null,
          ),
        url,
      );
      await send("/frame", { id: 0 });
    },
    resize: (width, height) => run((size) => void Object.assign(frameElement, size), { width, height }),
    clickAt(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        { type: "pointerMove", x: 0, y: 0 },
      ];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await request("GET", `/session/${sessionId}/screenshot`), "base64"),
    async close() {
      await request("DELETE", `/session/${sessionId}`).finally(stop);
      proxy.close();
      process.off("exit", stop);
    },
  };
}

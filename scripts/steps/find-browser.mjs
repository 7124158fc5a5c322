// Finds a browser for the tests and benchmarks, and installs Chromium if there is none.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { binOf, exitWithError, log, succeeds } from "./run.mjs";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

const HEADLESS_SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

const HOW_TO_GET_ONE = `The browser tests need Chromium, Chrome or Edge. None was found, and none could be installed.
Install one (or run: npx playwright install --with-deps chromium), or set QUADRILLE_BROWSER to the path of one.`;

function onPath(command) {
  const file = process.platform === "win32" && !command.endsWith(".exe") ? `${command}.exe` : command;
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, file));
}

function defaultInstallPaths() {
  const { env, platform } = process;
  if (platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome", "Microsoft Edge"].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (platform === "win32") {
    const programs = [
      "Chromium/Application/chrome",
      "Google/Chrome/Application/chrome",
      "Microsoft/Edge/Application/msedge",
    ];
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
      .filter(Boolean)
      .flatMap((folder) => programs.map((program) => join(folder, `${program}.exe`)));
  }
  return ["/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

/** Returns the path of a browser, or undefined if none is installed. */
export async function findBrowser() {
  const setting = process.env.QUADRILLE_BROWSER;
  if (setting) {
    return (
      [setting, ...onPath(setting)].find(existsSync) ??
      exitWithError(`QUADRILLE_BROWSER names ${setting}, which does not exist.`)
    );
  }
  const installed = [...COMMANDS.flatMap(onPath), ...defaultInstallPaths()].find(existsSync);
  if (installed) return installed;
  const { chromium } = await import("@playwright/test");
  return [chromium.executablePath()].find(existsSync);
}

/**
 * Like `findBrowser`, but prefers Chromium's headless shell: the same engine without the browser's own windows, which
 * cost processor time in every test. To watch a test with `--headed`, name a full browser in QUADRILLE_BROWSER.
 */
export async function findTestBrowser() {
  const shell = process.env.QUADRILLE_BROWSER ? undefined : HEADLESS_SHELLS.flatMap(onPath).find(existsSync);
  return shell ?? findBrowser();
}

/** Debian's package brings the system libraries that it needs, which Playwright's download does not. */
function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  succeeds("apt-get", ["update", "-qq"], options);
  // One at a time, because older releases of Debian have no headless shell.
  for (const name of ["chromium", "chromium-headless-shell"])
    succeeds("apt-get", ["install", "-y", "-qq", name], options);
}

function installFromPlaywright() {
  succeeds(process.execPath, [binOf("@playwright/test", "playwright"), "install", "--no-shell", "chromium"]);
}

export async function ensureBrowser() {
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (await findBrowser()) return;
    log("Installing Chromium for the browser tests…");
    install();
  }
  if (!(await findBrowser())) exitWithError(HOW_TO_GET_ONE);
}

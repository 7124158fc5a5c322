// A small script that runs before the app has been downloaded. It shows the home page that the build rendered, whose
// links already work, and asks for the files of whichever page the player is heading for.

import { ADDRESS, currentAddress } from "./shell/addresses.ts";
import { preferredLanguage } from "./shell/preferred-language.ts";
import { preloadCurrentPage } from "./shell/preload.ts";
import { syncTheme } from "./shell/theme.ts";

const root = document.getElementById("root");
const language = preferredLanguage();
const name = currentAddress() === ADDRESS.home ? "home" : "loading";
const page = document.querySelector<HTMLTemplateElement>(`#${name}-${language}`)?.content;

syncTheme();
preloadCurrentPage();
document.documentElement.lang = language;
// The site's policy forbids `style` attributes, but not styles that a script sets.
for (const element of page?.querySelectorAll<HTMLElement>("[data-style]") ?? [])
  element.style.cssText = element.dataset.style ?? "";
if (page) root?.append(page);

addEventListener("hashchange", () => {
  const prerendered = document.querySelector(".prerendered");
  if (!prerendered) return;
  preloadCurrentPage();
  // If the app's script could not be downloaded, only a reload makes the browser try again.
  const script = document.querySelector<HTMLScriptElement>("script[type=module]");
  if (script) import(/* @vite-ignore */ script.src).catch(() => location.reload());
  prerendered.querySelector(".navigation-progress")?.toggleAttribute("hidden", currentAddress() === ADDRESS.home);
});

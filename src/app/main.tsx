// The site's entry point: starts the page-wide services, loads the texts and the first page, and renders the app.

import "@fontsource-variable/nunito/wght.css";
import "../ui/base.css";
import { options } from "preact";
import { createRoot } from "react-dom/client";
import { must } from "../kernel/result.ts";
import { guardPresses } from "../ui/press-guard.ts";
import { App } from "./app.tsx";
import { ADDRESS, currentAddress } from "./shell/addresses.ts";
import { followLanguage } from "./shell/language.ts";
import { registerServiceWorker } from "./shell/offline.ts";
import { syncTheme } from "./shell/theme.ts";
import { followAddress } from "./shown-address.ts";

// Preact would run effects a frame after each render. A dialog would then open late, and a new screen miss a key.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

guardPresses();
syncTheme();
registerServiceWorker();
void Promise.all([followLanguage(), followAddress()]).then(() => {
  // The player may have scrolled the prerendered home page before leaving it.
  if (currentAddress() !== ADDRESS.home) scrollTo(0, 0);
  createRoot(must(document.getElementById("root") ?? undefined)).render(<App />);
});

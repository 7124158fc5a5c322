// The site's entry point: starts the page-wide services, loads the texts, and renders the app.

import "@fontsource-variable/nunito/wght.css";
import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { must } from "../kernel/result.ts";
import { guardPresses } from "../ui/press-guard.ts";
import { App } from "./app.tsx";
import { followLanguage } from "./shell/language.ts";
import { registerServiceWorker } from "./shell/offline.ts";
import { syncTheme } from "./shell/theme.ts";

guardPresses();
syncTheme();
registerServiceWorker();
void followLanguage().then(() => {
  createRoot(must(document.getElementById("root") ?? undefined)).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});

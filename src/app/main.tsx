import "@fontsource-variable/nunito/wght.css";
import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { must } from "../kernel/result.ts";
import { guardPresses } from "../ui/press-guard.ts";
import { App } from "./app.tsx";
import { followLanguage } from "./language.ts";
import { keepForOffline } from "./offline/release.ts";
import { followTheme } from "./theme.ts";

guardPresses();
followTheme();
keepForOffline();
void followLanguage().then(() => {
  createRoot(must(document.getElementById("root") ?? undefined)).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});

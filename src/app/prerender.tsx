// Renders, when the site is built, the pages that `boot.ts` shows until the app has loaded.

import { renderToStringAsync } from "preact-render-to-string";
import type { ReactNode } from "react";
import { Router } from "wouter";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { setPreferences } from "../ui/preferences.ts";
import { GameListPage } from "./home/game-list-page.tsx";
import { Loading } from "./shell/error-pages.tsx";
import { GameProvider } from "./shell/game-provider.tsx";
import { followLanguage } from "./shell/language.ts";
import { useShownAddress } from "./shown-address.ts";

const PAGES: Readonly<Record<string, ReactNode>> = {
  home: (
    <GameListPage>
      <div className="navigation-progress" hidden />
    </GameListPage>
  ),
  loading: <Loading />,
};

/** Returns a `<template>` for each page in each language. */
async function prerender(): Promise<string> {
  let templates = "";
  for (const language of LANGUAGES) {
    setPreferences({ language });
    await followLanguage();
    for (const [name, page] of Object.entries(PAGES)) {
      const html = await renderToStringAsync(
        <div className="prerendered">
          <Router hook={useShownAddress}>
            <GameProvider>{page}</GameProvider>
          </Router>
        </div>,
      );
      templates += `<template id="${name}-${language}">${html.replaceAll(' style="', ' data-style="')}</template>`;
    }
  }
  return templates;
}

export default await prerender();

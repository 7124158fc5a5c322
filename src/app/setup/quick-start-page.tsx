// The target of a link that starts a match at once, and redirects to it.

import { type ReactNode, useEffect, useRef } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { useLocale } from "../../ui/locale.ts";
import { startMatch } from "../match/start-match.ts";
import { Loading, NotFound } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { lastSetup, setupFor } from "./last-setup.ts";
import { findQuickStart } from "./quick-starts.ts";

/** `id` names a quick start. Without it, the match has the setup page's last options and players. */
export default function QuickStartPage({ game, id }: { readonly game: Manifest; readonly id?: string }): ReactNode {
  const { language } = useLocale();
  const rules = useLazyModule(game.rules);
  const started = useRef(false);
  const quickStart = id === undefined ? undefined : findQuickStart(game, id);
  const isUnknown = id !== undefined && !quickStart;
  useEffect(() => {
    if (started.current || isUnknown) return;
    started.current = true;
    startMatch(rules, quickStart ? setupFor(game, quickStart, language) : lastSetup(game, rules, language));
  });
  return isUnknown ? <NotFound /> : <Loading />;
}

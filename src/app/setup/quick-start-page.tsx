import { type ReactNode, useEffect, useRef } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { useLocale } from "../../ui/locale.ts";
import { startMatch } from "../match/start-match.ts";
import { Loading } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { lastSetup } from "./last-setup.ts";

/** The target of a "Play" link: starts a match at once, with the last or the default options, and redirects to it. */
export default function QuickStartPage({ game }: { readonly game: Manifest }): ReactNode {
  const { language } = useLocale();
  const rules = useLazyModule(game.rules);
  const started = useRef(false);
  useEffect(() => {
    if (!started.current) startMatch(rules, lastSetup(game, rules, language));
    started.current = true;
  }, [game, rules, language]);
  return <Loading />;
}

import { type ReactNode, useEffect, useRef } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { useLocale } from "../../ui/locale.ts";
import { lastSetup } from "../last-setup.ts";
import { startMatch } from "../start-match.ts";
import { usePart } from "../use-part.ts";
import { Loading } from "./mishaps.tsx";

/** "Play": straight into a match, with the last or the default options. */
export default function QuickStart({ game }: { readonly game: Manifest }): ReactNode {
  const { language } = useLocale();
  const rules = usePart(game.rules);
  const screens = usePart(game.screens);
  const started = useRef(false);
  useEffect(() => {
    if (!started.current) startMatch(rules, lastSetup(game, rules, screens, language));
    started.current = true;
  }, [game, rules, screens, language]);
  return <Loading />;
}

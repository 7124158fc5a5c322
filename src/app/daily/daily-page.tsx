import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Manifest } from "../../games/manifest.ts";
import { dayOf } from "../../kernel/calendar.ts";
import { useLocale } from "../../ui/locale.ts";
import { useListing } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Loading } from "../shell/error-pages.tsx";
import { usePart } from "../shell/lazy-module.ts";
import { firstTry } from "./attempts.ts";
import { startTry } from "./start-attempt.ts";

/** Today's challenge: the first try where there is one, running or over, or else a new one. */
export default function DailyPage({ game }: { readonly game: Manifest }): ReactNode {
  const { language } = useLocale();
  const rules = usePart(game.rules);
  const matches = useListing()?.matches;
  const gone = useRef(false);
  useEffect(() => {
    if (!matches || gone.current) return;
    gone.current = true;
    const challenge = { game, language, day: dayOf(Date.now()) };
    const tried = firstTry(challenge, matches);
    if (tried) navigate(ADDRESS.match(game.id, tried.id), { replace: true });
    else startTry(rules, challenge, false);
  }, [game, rules, language, matches]);
  return <Loading />;
}

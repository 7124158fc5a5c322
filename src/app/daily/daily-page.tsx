import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Manifest } from "../../games/manifest.ts";
import { dayOf } from "../../kernel/calendar.ts";
import { dictionaryFor } from "../../kernel/dictionary.ts";
import { useLocale } from "../../ui/locale.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Loading } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { firstAttempt } from "./attempts.ts";
import { startAttempt } from "./start-attempt.ts";

/**
 * The target of a link to today's challenge: redirects to the player's first attempt, finished or not, or starts one.
 */
export default function DailyPage({ game }: { readonly game: Manifest }): ReactNode {
  const { language } = useLocale();
  const rules = useLazyModule(game.rules);
  const matches = useSavedMatches()?.matches;
  const redirected = useRef(false);
  useEffect(() => {
    if (!matches || redirected.current) return;
    redirected.current = true;
    const challenge = { game, language: dictionaryFor(language), day: dayOf(Date.now()) };
    const attempt = firstAttempt(challenge, matches);
    if (attempt) navigate(ADDRESS.match(game.id, attempt.id), { replace: true });
    else startAttempt(rules, challenge, false);
  }, [game, rules, language, matches]);
  return <Loading />;
}

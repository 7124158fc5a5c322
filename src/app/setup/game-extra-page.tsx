// Hosts a page that only one game has (`Screens.pages`), such as a solver or a list of puzzles.

import type { ReactNode } from "react";
import * as v from "valibot";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import type { GameTypes, Rules } from "../../kernel/game.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useLocale } from "../../ui/locale.ts";
import type { FinishedMatch } from "../../ui/screens.ts";
import { startMatch } from "../match/start-match.ts";
import { type MatchSummary, ownSeats } from "../saved/storage/summary.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { NotFound } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { lastSetup } from "./last-setup.ts";

function asFinished(summary: MatchSummary, rules: Rules): FinishedMatch<GameTypes>[] {
  const { result, players, marks } = summary;
  const options = v.safeParse(rules.options, summary.options);
  if (!result || !options.success) return [];
  const won = ownSeats(summary).some((seat) => result.outcome.winners.includes(seat));
  return [{ options: options.output, players, marks, result, won }];
}

/** Passes the game's page its finished matches, and a function to start a match. */
export default function GameExtraPage({ game, name }: { readonly game: Manifest; readonly name: string }): ReactNode {
  const { t, language } = useLocale();
  const rules = useLazyModule(game.rules);
  const screens = useLazyModule(game.screens);
  const { pages = {} } = screens;
  const finished = useSavedMatches()?.matches.flatMap((match) =>
    match.game === game.id ? asFinished(match, rules) : [],
  );
  const Content = Object.hasOwn(pages, name) ? pages[name] : undefined;
  if (!Content) return <NotFound />;
  const back = (
    <Link href={ADDRESS.game(game.id)} className="button">
      {t("name")}
    </Link>
  );
  return (
    <Page title={t(uncheckedKey(`pages.${name}.name`))} actions={back}>
      {finished && (
        <Content
          finished={finished}
          lastOptions={lastSetup(game, rules, language).options}
          start={(options, players) => startMatch(rules, { game: game.id, options, players }, false)}
        />
      )}
    </Page>
  );
}

// The "My games" page: the matches saved in this browser, with filters, deletion and backups.

import "./saved-matches-page.css";
import film from "game-icon:film-strip";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { findGame, games } from "../../catalog/games.ts";
import type { Rules } from "../../kernel/game.ts";
import { must } from "../../kernel/result.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import { personalResultOf } from "../match/outcome.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { localeFor } from "../shell/language.ts";
import { loadModule, useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { useHistoryState } from "../shell/use-history-state.ts";
import { FileTools } from "./files/file-tools.tsx";
import { MatchRow } from "./match-row.tsx";
import { deleteMatches, type ListFilter } from "./storage/matches.ts";
import { type MatchSummary, ownSeats } from "./storage/summary.ts";
import { useSavedMatches } from "./use-saved-matches.ts";

const PAGE_LENGTH = 25;
const GAME_FILTERS = ["all", ...games.map(({ id }) => id)] as const;
const STATUSES = ["all", "open", "won", "lost", "even", "watched"] as const;
type Status = (typeof STATUSES)[number];

function statusOf(match: MatchSummary): Status {
  return match.result ? personalResultOf(match.result.outcome, ownSeats(match), match.players.length) : "open";
}

const allRules = async (): Promise<{ default: ReadonlyMap<string, Rules> }> => ({
  default: new Map(
    await Promise.all(games.map(async ({ id, rules }) => [id, (await loadModule(rules)).default] as const)),
  ),
});

export default function SavedMatchesPage(): ReactNode {
  const { t, language } = useLocale();
  const rulesOf = useLazyModule(allRules);
  const [selection, select] = useState<ListFilter>("latest");
  const savedList = useSavedMatches(selection);
  useEffect(() => {
    if (savedList) select("all");
  }, [savedList]);
  const isComplete = savedList?.selection === "all";
  const [game, setGame] = useHistoryState("game", GAME_FILTERS);
  const [status, setStatus] = useHistoryState("status", STATUSES);
  const [shown, setShown] = useState(PAGE_LENGTH);
  const [idsToDelete, setIdsToDelete] = useState<readonly string[]>();
  const all = savedList?.matches.filter((match) => rulesOf.has(match.game)) ?? [];
  const matches = all.filter(
    (match) => (game === "all" || match.game === game) && (status === "all" || statusOf(match) === status),
  );
  const list = useRef<HTMLDivElement>(null);
  const remove = (ids: readonly string[]): void => {
    // The focused button is about to be removed. The focus moves to the next row, the previous one or the list.
    const row = document.activeElement?.closest("li");
    const next = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector("a");
    (next ?? list.current)?.focus({ preventScroll: true });
    void deleteMatches(ids);
  };

  return (
    <Page
      title={t("saved.title")}
      actions={
        <Link href={ADDRESS.allScores} className="button">
          {t("scores.title")}
        </Link>
      }
    >
      <div className="saved-matches">
        <FileTools />
        <div ref={list} className="stack" tabIndex={-1}>
          {savedList?.storageFailed && (
            <p className="card tone-bad" role="alert">
              {t("saved.storageFailed")}
            </p>
          )}
          {savedList && savedList.damaged.length > 0 && (
            <div className="card spread" role="alert">
              <p className="tone-bad">{t("saved.damaged", { count: savedList.damaged.length })}</p>
              <Button onClick={() => setIdsToDelete(savedList.damaged)}>{t("saved.delete")}</Button>
            </div>
          )}
          {all.length > 0 && (
            <div className="row saved-filters">
              <Select
                hideLabel
                label={t("saved.game")}
                value={game}
                choices={GAME_FILTERS}
                nameOf={(id) => (id === "all" ? t("saved.allGames") : localeFor(language, id).t("name"))}
                onChange={setGame}
              />
              <Select
                hideLabel
                label={t("saved.result")}
                value={status}
                choices={STATUSES}
                nameOf={(choice) => t(`saved.status.${choice}`)}
                onChange={setStatus}
              />
              <b className="soft" role="status">
                {isComplete && t("saved.count", { count: matches.length })}
              </b>
              {isComplete && matches.length > 1 && (
                <Button onClick={() => setIdsToDelete(matches.map(({ id }) => id))}>{t("saved.deleteThese")}</Button>
              )}
            </div>
          )}
          {isComplete && all.length === 0 && (
            <div className="card notice-card stack">
              <Icon path={film} />
              <h2>{t("saved.empty")}</h2>
              <p className="soft">{t("saved.emptyAbout")}</p>
              <Link href={ADDRESS.home} className="button primary">
                {t("saved.choose")}
              </Link>
            </div>
          )}
          <ul className="stack saved-list">
            {matches.slice(0, shown).map((match) => (
              <GameProvider key={match.id} game={findGame(match.game)} as="li">
                <MatchRow
                  match={match}
                  rules={must(rulesOf.get(match.game))}
                  onDelete={() => setIdsToDelete([match.id])}
                />
              </GameProvider>
            ))}
          </ul>
          {matches.length > shown && <Button onClick={() => setShown(shown * 2)}>{t("saved.more")}</Button>}
        </div>
      </div>
      {idsToDelete && (
        <ConfirmDialog
          danger
          title={t("saved.deleteSure", { count: idsToDelete.length })}
          text={t("saved.deleteAbout")}
          action={t("saved.delete")}
          onConfirm={() => remove(idsToDelete)}
          onClose={() => setIdsToDelete(undefined)}
        />
      )}
    </Page>
  );
}

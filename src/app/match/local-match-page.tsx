// The page of a match played in this browser: opens the saved match, and connects its client, bots and autosave.

import { type ReactNode, useCallback } from "react";
import { dailyChallengeOf } from "../../catalog/daily.ts";
import type { Manifest } from "../../games/manifest.ts";
import { fail, ok } from "../../kernel/result.ts";
import { listOwnFiles, readOwnFile } from "../../ui/own-files.ts";
import { firstAttempt } from "../daily/attempts.ts";
import { localFirstAttemptId, recordAttempt } from "../daily/first-attempts.ts";
import { Autosaver } from "../saved/storage/autosaver.ts";
import { listMatches } from "../saved/storage/matches.ts";
import { openMatch } from "../saved/storage/open-match.ts";
import { ownSeats } from "../saved/storage/summary.ts";
import { loadModule } from "../shell/lazy-module.ts";
import { LocalClient } from "./clients/local-client.ts";
import { workerBots } from "./clients/worker-bots.ts";
import { LocalPlay, type LocalSession } from "./local-play.tsx";
import { modeOf } from "./match-mode.ts";
import { tipSetOf } from "./tip-set.ts";
import { type SessionLoader, useMatchSession } from "./use-match-session.tsx";

async function prepare(game: Manifest, id: string): ReturnType<SessionLoader<LocalSession>> {
  const [opened, { default: screens }] = await Promise.all([
    openMatch(id, game.id),
    loadModule(game.screens),
    loadModule(game.narrator),
    loadModule(game.ladder),
  ]);
  if (!opened.ok) return opened;
  const { match, metadata } = opened.value;
  if (!match.outcome) {
    if (match.players.some(({ bot }) => bot && !game.botLevels.includes(bot))) return fail({ code: "newer-release" });
    const needed = match.rules.files?.(match.options) ?? [];
    const stored = needed.length > 0 ? await listOwnFiles() : [];
    if (needed.some((file) => !stored.some(({ id }) => id === file))) return fail({ code: "missing-file" });
    await match.prepare(readOwnFile);
  }
  const resumed = screens.timed === true && match.length > 0;
  const challenge = match.length === 0 ? dailyChallengeOf(match.header) : undefined;
  // A daily attempt that was opened and left without a move is no longer the first, if another was played since.
  if (challenge && (localFirstAttemptId(challenge) || firstAttempt(challenge, (await listMatches()).matches)))
    match.mark("retry");
  // A real-time daily challenge starts paused, so that following a link does not use up the day's first attempt.
  const paused =
    resumed || (match.rules.realTime !== undefined && (challenge !== undefined || !tipSetOf(game, match).isSeen()));
  return ok(() => {
    const autosaver = new Autosaver(opened.value);
    if (!match.outcome) autosaver.save();
    const initialLength = match.length;
    let moved = false;
    const save = (clock: number): void => {
      if (!moved && match.length > initialLength) recordAttempt(match);
      moved = match.length > initialLength;
      autosaver.save(clock);
    };
    const client = new LocalClient({
      match,
      people: ownSeats({ players: match.players, ...metadata }),
      clock: metadata.clock,
      paused: paused || match.outcome !== undefined,
      save,
      bots: workerBots(match),
      hasSecrets: modeOf(game, match).hasSecrets ?? false,
    });
    return { match, client, autosaver, close: () => client.close() };
  });
}

export default function LocalMatchPage({ game, id }: { readonly game: Manifest; readonly id: string }): ReactNode {
  const { session, fallback } = useMatchSession(useCallback(() => prepare(game, id), [game, id]));
  return session ? <LocalPlay game={game} {...session} /> : fallback;
}

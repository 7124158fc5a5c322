// The screen of a match played in this browser: the board, with its pause, hand-over and tips, and then the end screen.

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { dailyChallengeOf } from "../../catalog/daily.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Match } from "../../kernel/match.ts";
import { isCopy } from "../../kernel/record.ts";
import type { TextKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { memoryKey, preferences, setPreferences } from "../../ui/preferences.ts";
import { useStore } from "../../ui/store.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useHotkeys } from "../../ui/use-hotkeys.ts";
import { CurrentGoal } from "../ladder/current-goal.tsx";
import { StepIntro } from "../ladder/step-intro.tsx";
import { useMatchStep } from "../ladder/use-ladder.ts";
import { BackgroundSearchBanner } from "../online/background-search-banner.tsx";
import { SaveButton } from "../saved/files/save-button.tsx";
import type { Autosaver } from "../saved/storage/autosaver.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Announcer } from "./announcer.tsx";
import { HandOverScreen, PauseOverlay } from "./board-overlays.tsx";
import type { LocalClient } from "./clients/local-client.ts";
import { EndScreen } from "./end-screen.tsx";
import { useModeScreens } from "./match-mode.ts";
import { MatchPage } from "./match-page.tsx";
import { Resign } from "./resign.tsx";
import { ChangedInOtherTab, NotSavedBanner, useSaveStatus } from "./save-status.tsx";
import { startMatch } from "./start-match.ts";
import { tipSetOf } from "./tip-set.ts";
import { Tips } from "./tips.tsx";
import { useMatchClient } from "./use-match-client.ts";
import { useMatchEnd } from "./use-match-end.ts";

/** What lives for as long as a local match is on screen. */
export interface LocalSession {
  readonly match: Match;
  readonly client: LocalClient;
  readonly autosaver: Autosaver;
  close(): void;
}

/**
 * Pauses the match while the tab is hidden. A timed match then waits for the player to resume; any other resumes by
 * itself.
 */
function usePauseWhenAway(client: LocalClient, timed: boolean, over: boolean): void {
  useEffect(() => {
    if (over) return undefined;
    const pause = (): void => client.setPaused(document.hidden || (timed && client.state.get().paused));
    if (document.hidden) pause();
    document.addEventListener("visibilitychange", pause);
    return () => document.removeEventListener("visibilitychange", pause);
  }, [client, timed, over]);
}

/**
 * Updates the bots' memory when the match ends. Doing so earlier would let a bot know this match's secrets after a
 * reload.
 */
function useBotLearning(game: Manifest, client: MatchClient, match: Match, justEnded: boolean): void {
  const { learn } = useModeScreens(game, match);
  const over = justEnded && client.result !== undefined;
  const remember = useEffectEvent((): void => {
    const [person, ...others] = client.mySeats;
    if (!learn || person === undefined || others.length > 0 || isCopy(match.header)) return;
    const key = memoryKey(game.id);
    setPreferences({ [key]: learn(preferences.get()[key], client, person) });
  });
  useEffect(() => {
    if (over) remember();
  }, [over]);
}

export function LocalPlay({
  game,
  match,
  client: local,
  autosaver,
}: LocalSession & { readonly game: Manifest }): ReactNode {
  const t = useText();
  const screens = useLazyModule(game.screens);
  const { Board } = useModeScreens(game, match);
  const state = useStore(local.state);
  const client = useMatchClient(game, state);
  const { result, paused, handOver, viewer } = state;
  const timed = screens.timed === true && !result;
  const { ended, justEnded, endDelayMs } = useMatchEnd(game, state);
  const [introKey] = useState((): TextKey | undefined => {
    if (match.length > 0 || !dailyChallengeOf(match.header)) return undefined;
    return match.header.marks.length > 0 ? "daily.introAgain" : "daily.intro";
  });
  const intro = introKey && t(introKey, { goal: t("dailyGoal") });
  // A ladder with a page of its own presents its steps there.
  const anyStep = useMatchStep(game, match);
  const matchStep = anyStep?.ladder.page ? undefined : anyStep;
  const [introducing, setIntroducing] = useState(
    () => matchStep !== undefined && !result && !match.entriesFrom(0).some(({ seat }) => state.mySeats.includes(seat)),
  );
  const live = match.rules.realTime !== undefined;
  const justRevealed = viewer !== "spectator" && state.log.at(-1)?.events.some((event) => event.reveals);
  const handingOver = useDelayedFlag(handOver !== undefined, justRevealed ? endDelayMs : 0);

  usePauseWhenAway(local, timed, result !== undefined);
  useBotLearning(game, client, match, justEnded);
  useHotkeys({ escape: timed && !introducing ? () => local.setPaused(!paused) : undefined });
  const status = useSaveStatus(autosaver, !result);
  useEffect(() => {
    if (status === "overtaken") local.close();
  }, [status, local]);
  if (state.error) throw state.error;

  const banners = (
    <>
      {status === "failed" && <NotSavedBanner match={match} />}
      <BackgroundSearchBanner game={game.id} />
    </>
  );
  if (status === "overtaken") {
    return (
      <MatchPage screens={screens} match={client}>
        <ChangedInOtherTab match={match} />
      </MatchPage>
    );
  }

  if (ended && result) {
    const playAgain = (changes: object, players = match.players): void =>
      startMatch(match.rules, { game: game.id, players, options: { ...match.options, ...changes } });
    return (
      <MatchPage screens={screens} match={client}>
        {banners}
        <EndScreen
          game={game}
          client={client}
          match={match}
          justEnded={justEnded}
          playAgain={playAgain}
          playWith={(players) => playAgain({}, players)}
        />
      </MatchPage>
    );
  }

  const pauseButton = timed && (
    <Button icon={UI_ICONS.pause} label={t("match.pause")} disabled={paused} onClick={() => local.setPaused(true)} />
  );
  const menu = (close: () => void): ReactNode => (
    <>
      <SaveButton match={match} />
      {!result && (
        <Resign
          client={client}
          cooperative={match.rules.cooperative}
          consequence="ends"
          onResign={(seat) => {
            close();
            local.resign(seat);
          }}
        />
      )}
    </>
  );
  return (
    <MatchPage
      fixed
      playing={!paused && !result}
      screens={screens}
      match={client}
      title={matchStep && t("ladder.step", { step: matchStep.index + 1 })}
      subtitle={matchStep && <CurrentGoal {...matchStep} match={match} />}
      actions={pauseButton}
      menu={menu}
      onMenu={() => timed && local.setPaused(true)}
    >
      {banners}
      <div className="stage">
        {handingOver && handOver !== undefined ? (
          <HandOverScreen client={client} next={handOver} onReady={() => local.takeOver()} />
        ) : (
          <div className="stage-board" inert={timed && paused}>
            <Board client={client} />
          </div>
        )}
        {timed && paused && (
          <PauseOverlay
            tips={live ? tipSetOf(game, match) : undefined}
            intro={live && match.length === 0 ? intro : undefined}
            onResume={() => local.setPaused(false)}
          />
        )}
      </div>
      {matchStep && introducing && (
        <StepIntro game={game} matchStep={matchStep} onClose={() => setIntroducing(false)} />
      )}
      {!live && !(timed && paused) && !handingOver && !introducing && (
        <Tips game={game} client={client} intro={intro} />
      )}
      <Announcer client={client} />
    </MatchPage>
  );
}

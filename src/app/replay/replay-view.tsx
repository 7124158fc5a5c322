// The screen of a replay: the game's board, driven by a `ReplayClient`, above the replay's controls.

import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { type Seat, seatsUpTo, type Viewer } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { Announcer } from "../match/announcer.tsx";
import { modeOf, useModeScreens } from "../match/match-mode.ts";
import { MatchPage } from "../match/match-page.tsx";
import { playOnFrom } from "../match/start-match.ts";
import { useMatchClient } from "../match/use-match-client.ts";
import { SaveButton } from "../saved/files/save-button.tsx";
import type { OpenedMatch } from "../saved/storage/open-match.ts";
import { ownSeats } from "../saved/storage/summary.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { markAsHinted, wouldLoseRank } from "./hint-mark.ts";
import { ReplayBar } from "./replay-bar.tsx";
import { ReplayClient } from "./replay-client.ts";
import { ReviewLink } from "./review-link.tsx";

export interface ReplaySession {
  readonly opened: OpenedMatch;
  readonly own: readonly Seat[];
  readonly client: ReplayClient;
  close(): void;
}

export function createReplaySession(opened: OpenedMatch): ReplaySession {
  const { match, metadata } = opened;
  const own = ownSeats({ players: match.players, ...metadata });
  const onlyOwnSeat = own.length === 1 ? own[0] : undefined;
  const client = new ReplayClient({
    match,
    viewer: match.outcome ? "all" : (onlyOwnSeat ?? "spectator"),
    live: match.rules.realTime !== undefined,
  });
  return { opened, own, client, close: () => client.close() };
}

export function ReplayView({
  game,
  address,
  opened,
  own,
  client: replay,
}: ReplaySession & { readonly game: Manifest; readonly address: string }): ReactNode {
  const t = useText();
  const screens = useLazyModule(game.screens);
  const state = useStore(replay.state);
  const client = useMatchClient(game, state, own);
  const { match } = opened;
  const { Board } = useModeScreens(game, match);
  const atEnd = state.position === match.length;

  const hasSecrets = match.players.length > 1 || modeOf(game, match).hasSecrets;

  const [confirmation, setConfirmation] = useState<{ readonly action: string; readonly proceed: () => void }>();
  /**
   * Runs an action that can reveal an unfinished match's secrets, which counts as a hint. Asks first if the match is
   * ranked.
   */
  const revealSecrets = (action: string, reveal: () => void): void => {
    const proceed = (): void => {
      markAsHinted(match);
      reveal();
    };
    if (wouldLoseRank(opened)) setConfirmation({ action, proceed });
    else proceed();
  };
  const watchAs = (viewer: Viewer): void => {
    const isRival = typeof viewer === "number" && !match.rules.cooperative && own.some((seat) => seat !== viewer);
    if (isRival) revealSecrets(t("replay.lookAnyway"), () => replay.setViewer(viewer));
    else replay.setViewer(viewer);
  };
  return (
    <MatchPage
      fixed
      playing={!state.paused}
      title={t("replay.of", { game: t("name") })}
      screens={screens}
      match={client}
      keys="replay.keys"
      actions={screens.Review && <ReviewLink match={address} compact />}
      menu={() => <SaveButton match={match} />}
      onMenu={() => replay.setPlaying(false)}
    >
      <div className="stage">
        <div className="stage-board">
          <Board client={client} />
        </div>
      </div>
      <ReplayBar
        client={replay}
        state={state}
        length={match.length}
        live={match.rules.realTime !== undefined}
        names={client.names}
        viewers={
          !hasSecrets
            ? []
            : [...(match.outcome ? (["all"] as const) : []), ...seatsUpTo(match.players.length), "spectator"]
        }
        onViewer={watchAs}
      >
        {atEnd ? (
          <Link href={address} className="button">
            {match.outcome ? t("end.summary") : t("saved.continue")}
          </Link>
        ) : (
          <Button onClick={() => revealSecrets(t("replay.playOn"), () => playOnFrom(match, state.position))}>
            {t("replay.playOn")}
          </Button>
        )}
      </ReplayBar>
      <Announcer client={client} />
      {confirmation && (
        <ConfirmDialog
          title={t("ui.unrank.title")}
          text={t("replay.unranks")}
          action={confirmation.action}
          onConfirm={confirmation.proceed}
          onClose={() => setConfirmation(undefined)}
        />
      )}
    </MatchPage>
  );
}

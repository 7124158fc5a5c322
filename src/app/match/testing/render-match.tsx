// Renders a game's screens in a test, without a browser. A fake match client passes their moves straight to a real
// referee: there is no storage, no bot, no worker and no clock. Tests that use it are named `*.test.tsx`.
import { act, cleanup, render, waitFor } from "@testing-library/preact";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { expect, onTestFinished, vi } from "vitest";
import { findGame } from "../../../catalog/games.ts";
import type { Manifest } from "../../../games/manifest.ts";
import { type Seat, seatsUpTo } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { must } from "../../../kernel/result.ts";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { GameProvider } from "../../shell/game-provider.tsx";
import { AllTexts, followLanguage } from "../../shell/language.ts";
import { readOnlyState } from "../clients/read-only-state.ts";
import { useModeScreens } from "../match-mode.ts";
import { useMatchClient } from "../use-match-client.ts";

/** Whose screen it is. Without one, the screen plays every seat, and shows the view of the seat that is to move. */
type Owner = Seat | "spectator" | undefined;

function fakeClientState(match: Match, owner: Owner, onChange: () => void): MatchClientState {
  const mySeats = seatsUpTo(match.players.length).filter((seat) => owner === undefined || seat === owner);
  const acting = match.waitingFor.find((seat) => mySeats.includes(seat));
  return {
    ...readOnlyState(match, match.outcome ? "all" : (owner ?? acting ?? "all"), mySeats),
    acting,
    paused: false,
    canUndo: acting !== undefined && match.canUndo(acting),
    async send(seat, move) {
      const result = match.play(seat, move, match.elapsed);
      if (!result.ok) return result.error;
      onChange();
      return undefined;
    },
    undo() {
      match.undo(must(acting), match.elapsed);
      onChange();
    },
    takeHint: () => match.mark("hint"),
  };
}

interface MatchScreenProps {
  readonly game: Manifest;
  readonly match: Match;
  readonly owner: Owner;
  /** Called once the screens' own effects have run. Until then they are on the page, but may miss a press. */
  readonly onReady: () => void;
}

function MatchScreen({ game, match, owner, onReady }: MatchScreenProps): ReactNode {
  const { Board, End } = useModeScreens(game, match);
  const nextState = (): MatchClientState => fakeClientState(match, owner, () => setState(nextState()));
  const [state, setState] = useState(nextState);
  const client = useMatchClient(game, state);
  useEffect(onReady, [onReady]);
  return client.result && End ? <End client={client} playAgain={() => undefined} /> : <Board client={client} />;
}

/** The game's screens and texts load on demand, and a busy machine is slow to compile them. */
const LOAD_TIMEOUT_MS = 100_000;

const languageLoaded = followLanguage();

/**
 * Shows the match's board in English, and its part of the end screen once the match is over. Find controls with
 * Testing Library's `screen`. There is no layout, so sizes, dragging and axe need a browser test.
 */
export async function renderMatch(match: Match, owner?: Owner): Promise<void> {
  const game = must(findGame(match.header.game));
  await languageLoaded;
  onTestFinished(cleanup);
  const onReady = vi.fn();
  await act(async () =>
    render(
      <GameProvider game={game}>
        <Suspense>
          <AllTexts />
          <MatchScreen game={game} match={match} owner={owner} onReady={onReady} />
        </Suspense>
      </GameProvider>,
    ),
  );
  await waitFor(() => expect(onReady).toHaveBeenCalled(), { timeout: LOAD_TIMEOUT_MS });
}

// The React hook that runs a SameGame match in the page: it ticks the game loop, draws each frame and plays the sounds.

import { createRef, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { setMusicTempo } from "../../../../ui/sound/play-music.ts";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import type { Stack } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";
import { SOUNDS } from "../sounds.ts";
import { Controls } from "./controls.ts";
import { createEffects } from "./effects.ts";
import { GameLoop } from "./game-loop.ts";
import { type HudState, hudStateOf } from "./hud-state.ts";
import { useKeys } from "./use-keys.ts";
import { useLatestText } from "./use-latest-text.ts";

/** How often the scores and stats are refreshed. The playfields are drawn on every frame. */
const HUD_REFRESH_MS = 100;
/** How much faster the music plays while a stack is near the top, and in the last seconds of a timed match. */
const HURRIED_TEMPO = 1.35;
const LAST_FRAMES = 15 * FRAMES_PER_SECOND;
/** Enough frames for the last input received to be played, and for every panel to land. */
const FRAMES_TO_SETTLE = 90;

interface MountedPlayfield {
  readonly canvas: HTMLElement;
  draw(stack: Stack): void;
}

export interface Live {
  readonly loop: GameLoop;
  readonly controls: readonly Controls[];
  /** Each playfield registers itself here. Play waits until all have. */
  readonly playfields: Map<Seat, MountedPlayfield>;
  /** Each seat's score, to which its points fly. */
  readonly scoreRefs: readonly RefObject<HTMLElement | null>[];
  /** Each seat's display of incoming garbage, to which its opponent's stars fly. */
  readonly garbageRefs: readonly RefObject<HTMLDivElement | null>[];
}

interface DisplayState {
  readonly huds: readonly HudState[];
  readonly awaited: Seat | undefined;
}

function createLive(client: MatchClient<Panels>, t: Translate): Live {
  const controls = client.players.map(() => new Controls());
  const playfields: Live["playfields"] = new Map();
  const scoreRefs = client.players.map(() => createRef<HTMLElement>());
  const garbageRefs = client.players.map(() => createRef<HTMLDivElement>());
  const listeners = client.players.map((_, seat) => {
    const mine = client.mySeats.includes(seat);
    return createEffects({
      canvas: () => playfields.get(seat)?.canvas,
      stack: () => must(loop.stackOf(seat)),
      t,
      mine,
      faint: !mine && client.mySeats.length > 0,
      showsPoints: client.players.length === 1 && !client.options.puzzle,
      score: scoreRefs[seat],
      opponentGarbage: garbageRefs[1 - seat],
    });
  });
  const loop: GameLoop = new GameLoop(client, { listeners, read: (seat, stack) => must(controls[seat]).read(stack) });
  return { loop, controls, playfields, scoreRefs, garbageRefs };
}

function useHurriedMusic({ mySeats }: MatchClient<Panels>, huds: readonly HudState[]): void {
  const hurried = huds.some(
    ({ inDanger, over, frame, limit = Number.POSITIVE_INFINITY }, seat) =>
      (mySeats.length === 0 || mySeats.includes(seat)) && !over && (inDanger || limit - frame < LAST_FRAMES),
  );
  useEffect(() => {
    setMusicTempo(hurried ? HURRIED_TEMPO : 1);
    return () => setMusicTempo(1);
  }, [hurried]);
}

function displayStateOf({ loop, controls }: Live): DisplayState {
  const huds = controls.map((_, seat) => hudStateOf(must(loop.stackOf(seat)), loop.stackOf(1 - seat)));
  return { huds, awaited: loop.awaited };
}

/** Runs the match in this page for as long as the board is shown. */
export function useLive(client: MatchClient<Panels>): DisplayState & { readonly live: Live } {
  const t = useLatestText();
  const [live] = useState(() => createLive(client, t));
  const [display, setDisplay] = useState(() => displayStateOf(live));
  useKeys(live.controls, client.mySeats, !client.paused && !client.result);
  useHurriedMusic(client, display.huds);
  useLayoutEffect(() => live.loop.follow(client), [live, client]);

  const refresh = useEffectEvent((): void => {
    const next = displayStateOf(live);
    const seconds = ({ huds }: DisplayState): number => Math.ceil((huds[0]?.frame ?? 0) / FRAMES_PER_SECOND);
    const toGo = COUNTDOWN / FRAMES_PER_SECOND + 1 - seconds(next);
    if (seconds(next) !== seconds(display)) {
      if (toGo >= 0) playSound(toGo === 0 ? SOUNDS.go : SOUNDS.count);
      else if (client.mySeats.some((seat) => next.huds[seat]?.inDanger)) playSound(SOUNDS.danger);
    }
    setDisplay(next);
  });

  // While the match is paused, drawing stops to save the battery. Any change, such as a jump in a replay, restarts it.
  const pausedClient = client.paused ? client : undefined;
  useLayoutEffect(() => {
    const { loop, playfields, controls } = live;
    let refreshed = 0;
    let framesLeft = pausedClient ? FRAMES_TO_SETTLE : Number.POSITIVE_INFINITY;
    const render = ({ draw }: MountedPlayfield, seat: Seat): void => draw(must(loop.stackOf(seat)));
    let request = requestAnimationFrame(function onFrame(time) {
      if (framesLeft-- > 0) request = requestAnimationFrame(onFrame);
      if (playfields.size < controls.length) return;
      loop.tick();
      playfields.forEach(render);
      if (time - refreshed < HUD_REFRESH_MS) return;
      refreshed = time;
      refresh();
    });
    return () => {
      cancelAnimationFrame(request);
      loop.flush();
    };
  }, [live, pausedClient]);
  return { ...display, live };
}

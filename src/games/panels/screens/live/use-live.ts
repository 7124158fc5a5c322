// The React hook that runs a SameGame match in the page: it ticks the game loop, draws each frame and plays the sounds.

import { useEffect, useEffectEvent, useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../../ui/sound/synth.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { SMALLEST_COMBO } from "../../rules/engine/rewards.ts";
import type { Stack, StepListener } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";
import { Controls } from "./controls.ts";
import { GameLoop } from "./game-loop.ts";
import { type HudState, hudStateOf } from "./hud-state.ts";
import { beep, chime, DANGER_SOUND, LANDING_SOUND, pop, quieter, SWAP_SOUND } from "./sounds.ts";
import { useKeys } from "./use-keys.ts";

/** How often the scores and stats are refreshed. The playfields are drawn on every frame. */
const HUD_REFRESH_MS = 100;
const MAX_POPUPS = 6;

/** A label that pops up over the cell where a combo or a link happened. */
export interface Popup {
  readonly id: number;
  readonly seat: Seat;
  readonly size: number;
  readonly link: number;
  readonly cell: number;
}

export interface Live {
  readonly loop: GameLoop;
  readonly controls: readonly Controls[];
  /** Each playfield registers its draw function here. Play waits until all have. */
  readonly renderers: Map<Seat, (stack: Stack) => void>;
}

interface DisplayState {
  readonly huds: readonly HudState[];
  readonly awaited: Seat | undefined;
}

function createLive(client: MatchClient<Panels>, onPopup: (popup: Popup) => void): Live {
  let popups = 0;
  const controls = client.players.map(() => new Controls());
  const listeners = client.players.map((_, seat): StepListener => {
    const mine = client.mySeats.includes(seat);
    const sound = (effect: Sound): void => playSound(mine || client.mySeats.length === 0 ? effect : quieter(effect));
    return {
      swapped: () => mine && sound(SWAP_SOUND),
      popped: (rank) => sound(pop(rank)),
      landed: () => sound(LANDING_SOUND),
      toppedOut: () => playSound(LANDING_SOUND),
      matched(size, link, cell) {
        sound(chime(link, size >= SMALLEST_COMBO));
        if (link > 0 || size >= SMALLEST_COMBO) onPopup({ id: popups++, seat, size, link, cell });
      },
    };
  });
  const loop = new GameLoop(client, { listeners, read: (seat, stack) => must(controls[seat]).read(stack) });
  return { loop, controls, renderers: new Map() };
}

function displayStateOf({ loop, controls }: Live): DisplayState {
  const huds = controls.map((_, seat) => hudStateOf(must(loop.stackOf(seat)), loop.stackOf(1 - seat)));
  return { huds, awaited: loop.awaited };
}

/** Runs the match in this page for as long as the board is shown. */
export function useLive(
  client: MatchClient<Panels>,
): DisplayState & { readonly live: Live; readonly popups: readonly Popup[] } {
  const [popups, setPopups] = useState<readonly Popup[]>([]);
  const [live] = useState(() => createLive(client, (popup) => setPopups((old) => [...old.slice(-MAX_POPUPS), popup])));
  const [display, setDisplay] = useState(() => displayStateOf(live));
  useKeys(live.controls, client.mySeats, !client.paused && !client.result);
  useEffect(() => live.loop.follow(client), [live, client]);

  const refresh = useEffectEvent((): void => {
    const next = displayStateOf(live);
    const seconds = ({ huds }: DisplayState): number => Math.ceil((huds[0]?.frame ?? 0) / FRAMES_PER_SECOND);
    const toGo = COUNTDOWN / FRAMES_PER_SECOND + 1 - seconds(next);
    if (seconds(next) !== seconds(display)) {
      if (toGo >= 0) playSound(beep(toGo === 0));
      else if (client.mySeats.some((seat) => next.huds[seat]?.inDanger)) playSound(DANGER_SOUND);
    }
    setDisplay(next);
  });

  useEffect(() => {
    const { loop, renderers, controls } = live;
    let refreshed = 0;
    const render = (renderer: (stack: Stack) => void, seat: Seat): void => renderer(must(loop.stackOf(seat)));
    let request = requestAnimationFrame(function onFrame(time) {
      request = requestAnimationFrame(onFrame);
      if (renderers.size < controls.length) return;
      loop.tick();
      renderers.forEach(render);
      if (time - refreshed < HUD_REFRESH_MS) return;
      refreshed = time;
      refresh();
    });
    return () => {
      cancelAnimationFrame(request);
      loop.flush();
    };
  }, [live]);
  return { ...display, live, popups };
}

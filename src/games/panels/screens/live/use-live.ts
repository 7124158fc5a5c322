import { useEffect, useEffectEvent, useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { playSound, type Sound } from "../../../../ui/sound.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { SMALLEST_COMBO } from "../../rules/engine/rewards.ts";
import type { Stack, StepListener } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";
import { Controls } from "./controls.ts";
import { Driver } from "./driver.ts";
import { type Readout, readoutOf } from "./readout.ts";
import { ALARM, beep, chime, faint, pop, SWISH, THUD } from "./sounds.ts";
import { useKeys } from "./use-keys.ts";

/** The wells are drawn on every frame; the figures round them need less. */
const READOUT_MS = 100;
const KEPT_CHEERS = 6;

/** A combo or a link, where it happened. */
export interface Cheer {
  readonly id: number;
  readonly seat: Seat;
  readonly size: number;
  readonly link: number;
  readonly cell: number;
}

export interface Live {
  readonly driver: Driver;
  readonly controls: readonly Controls[];
  /** Each well puts its own here. Play waits for them all. */
  readonly painters: Map<Seat, (stack: Stack) => void>;
}

interface Shown {
  readonly readouts: readonly Readout[];
  readonly awaited: Seat | undefined;
}

function openLive(client: MatchClient<Panels>, onCheer: (cheer: Cheer) => void): Live {
  let cheers = 0;
  const controls = client.players.map(() => new Controls());
  const listeners = client.players.map((_, seat): StepListener => {
    const mine = client.mySeats.includes(seat);
    const sound = (heard: Sound): void => playSound(mine || client.mySeats.length === 0 ? heard : faint(heard));
    return {
      swapped: () => mine && sound(SWISH),
      popped: (rank) => sound(pop(rank)),
      landed: () => sound(THUD),
      toppedOut: () => playSound(THUD),
      matched(size, link, cell) {
        sound(chime(link, size >= SMALLEST_COMBO));
        if (link > 0 || size >= SMALLEST_COMBO) onCheer({ id: cheers++, seat, size, link, cell });
      },
    };
  });
  const driver = new Driver(client, { listeners, read: (seat, stack) => must(controls[seat]).read(stack) });
  return { driver, controls, painters: new Map() };
}

function look({ driver, controls }: Live): Shown {
  const readouts = controls.map((_, seat) => readoutOf(must(driver.stackOf(seat)), driver.stackOf(1 - seat)));
  return { readouts, awaited: driver.awaited };
}

/** Runs the match in this page for as long as the board is shown. */
export function useLive(
  client: MatchClient<Panels>,
): Shown & { readonly live: Live; readonly cheers: readonly Cheer[] } {
  const [cheers, setCheers] = useState<readonly Cheer[]>([]);
  const [live] = useState(() => openLive(client, (cheer) => setCheers((old) => [...old.slice(-KEPT_CHEERS), cheer])));
  const [shown, setShown] = useState(() => look(live));
  useKeys(live.controls, client.mySeats, !client.paused && !client.result);
  useEffect(() => live.driver.follow(client), [live, client]);

  const refresh = useEffectEvent((): void => {
    const next = look(live);
    const seconds = ({ readouts }: Shown): number => Math.ceil((readouts[0]?.frame ?? 0) / FRAMES_PER_SECOND);
    const toGo = COUNTDOWN / FRAMES_PER_SECOND + 1 - seconds(next);
    if (seconds(next) !== seconds(shown)) {
      if (toGo >= 0) playSound(beep(toGo === 0));
      else if (client.mySeats.some((seat) => next.readouts[seat]?.inDanger)) playSound(ALARM);
    }
    setShown(next);
  });

  useEffect(() => {
    const { driver, painters, controls } = live;
    let refreshed = 0;
    const paint = (painter: (stack: Stack) => void, seat: Seat): void => painter(must(driver.stackOf(seat)));
    let request = requestAnimationFrame(function onFrame(time) {
      request = requestAnimationFrame(onFrame);
      if (painters.size < controls.length) return;
      driver.tick();
      painters.forEach(paint);
      if (time - refreshed < READOUT_MS) return;
      refreshed = time;
      refresh();
    });
    return () => {
      cancelAnimationFrame(request);
      driver.flush();
    };
  }, [live]);
  return { ...shown, live, cheers };
}

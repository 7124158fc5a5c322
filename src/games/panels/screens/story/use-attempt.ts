import { useEffect, useMemo, useState } from "react";
import { playSound } from "../../../../ui/sound.ts";
import { FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import type { StepListener } from "../../rules/engine/stack.ts";
import { Controls } from "../live/controls.ts";
import { chime, pop, SWISH } from "../live/sounds.ts";
import { useKeys } from "../live/use-keys.ts";
import type { Cheer } from "../live/use-live.ts";
import type { Playing } from "../well.tsx";
import type { Attempt, EntryResult } from "./steps.ts";

const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** Time beyond this, as in a hidden tab, is let go. */
const LONGEST_GAP_MS = 100;
const SEATS = [0];

interface Shown {
  readonly live: Playing;
  readonly verdict: EntryResult;
  readonly cheers: readonly Cheer[];
}

/** Runs the engine on an attempt. One well shows them all in turn. */
export function useAttempt(attempt: Attempt): Shown {
  const [cheers, setCheers] = useState<readonly Cheer[]>([]);
  const [verdict, setVerdict] = useState(attempt.verdict);
  const [held] = useState({ attempt, player: new Controls() });
  const live = useMemo(
    (): Playing => ({ controls: [held.player], painters: new Map(), driver: { stackOf: () => held.attempt.stack } }),
    [held],
  );
  useKeys(live.controls, SEATS, true);
  useEffect(() => {
    held.attempt = attempt;
    held.player.releaseAll();
    const listener: StepListener = {
      swapped: () => playSound(SWISH),
      popped: (rank) => playSound(pop(rank)),
      matched(size, link, cell) {
        playSound(chime(link, false));
        setCheers([{ id: attempt.stack.frame, seat: 0, size, link, cell }]);
      },
    };
    let played = 0;
    let request = requestAnimationFrame(function onFrame(time) {
      request = requestAnimationFrame(onFrame);
      for (played = Math.max(played, time - LONGEST_GAP_MS); played < time; played += FRAME_MS) {
        attempt.play(held.player.read(attempt.stack), listener);
      }
      live.painters.get(0)?.(attempt.stack);
      setVerdict(attempt.verdict);
    });
    return () => cancelAnimationFrame(request);
  }, [attempt, held, live]);
  return { live, verdict, cheers };
}

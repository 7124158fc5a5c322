// The React hook that feeds the keyboard and gamepads into SameGame's controls.

import { useEffect, useEffectEvent, useLayoutEffect } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { BINDINGS_KEY, parseBindings } from "../../../../ui/key-bindings.ts";
import { preferences } from "../../../../ui/preferences.ts";
import { isKeyTaken } from "../../../../ui/use-hotkeys.ts";
import { actionOf } from "./bindings.ts";
import type { Controls } from "./controls.ts";
import { PAUSE, watchPads } from "./gamepads.ts";

/** Assigns each local seat a set of keys and a gamepad. A lone seat gets all of them. */
export function useKeys(controls: readonly Controls[], mySeats: readonly Seat[], playing: boolean): void {
  const playerOf = (padNumber: number): Controls | undefined => controls[mySeats[padNumber] ?? mySeats[0] ?? -1];
  const onPad = useEffectEvent((padNumber: number, input: number, down: boolean): void => {
    if (input === PAUSE) {
      // Start acts as Escape, which the match page handles.
      if (down) dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    } else if (!down) playerOf(padNumber)?.release(input);
    else if (playing) playerOf(padNumber)?.press(input);
  });
  useEffect(() => {
    // Pages that are not served securely may have no gamepads.
    if (!("getGamepads" in navigator)) return undefined;
    const poll = watchPads((padNumber, input, down) => onPad(padNumber, input, down));
    let request = 0;
    // Polling keeps the processor awake, so it stops while no pad is plugged in.
    const pollEachFrame = (): void => {
      cancelAnimationFrame(request);
      const pads = navigator.getGamepads();
      if (pads.some(Boolean)) request = requestAnimationFrame(pollEachFrame);
      poll(pads);
    };
    pollEachFrame();
    addEventListener("gamepadconnected", pollEachFrame);
    return () => {
      cancelAnimationFrame(request);
      removeEventListener("gamepadconnected", pollEachFrame);
    };
  }, []);

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = actionOf(parseBindings(preferences.get()[BINDINGS_KEY]), event.code);
    const player = action && playerOf(action.set);
    if (!player) return;
    const key = action.input;
    if (event.type === "keyup") {
      player.release(key);
      return;
    }
    if (isKeyTaken(event)) return;
    // Space and Enter belong to a button that was reached with Tab.
    if ((event.key === " " || event.key === "Enter") && document.activeElement?.matches("a, button")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!event.repeat) player.press(key);
  });
  useLayoutEffect(() => {
    if (!playing) return undefined;
    const releaseAll = (): void => {
      for (const player of controls) player.releaseAll();
    };
    const listening = new AbortController();
    // The listener captures, so that a key that is rebound onto a hotkey goes to the game.
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    addEventListener("keyup", onKey, listening);
    addEventListener("blur", releaseAll, listening);
    return () => {
      listening.abort();
      releaseAll();
    };
  }, [controls, playing]);
}

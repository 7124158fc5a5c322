import { useEffect, useEffectEvent } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { isKeyTaken } from "../../../../ui/use-hotkeys.ts";
import { SWAP } from "../../rules/engine/input.ts";
import { type Controls, KEY_SETS } from "./controls.ts";

/** Gives each of my seats a set of keys, or both sets to a lone one. */
export function useKeys(controls: readonly Controls[], mySeats: readonly Seat[], playing: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const set = KEY_SETS.findIndex((keys) => event.code in keys);
    const key = KEY_SETS[set]?.[event.code];
    const player = controls[mySeats[set] ?? mySeats[0] ?? -1];
    if (!key || !player) return;
    if (event.type === "keyup") {
      player.release(key);
      return;
    }
    if (isKeyTaken(event)) return;
    // Space and Enter belong to a button that was reached with Tab.
    if (key === SWAP && document.activeElement?.matches("a, button")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!event.repeat) player.press(key);
  });
  useEffect(() => {
    if (!playing) return undefined;
    const releaseAll = (): void => {
      for (const player of controls) player.releaseAll();
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, listening);
    addEventListener("keyup", onKey, listening);
    addEventListener("blur", releaseAll, listening);
    return () => {
      listening.abort();
      releaseAll();
    };
  }, [controls, playing]);
}

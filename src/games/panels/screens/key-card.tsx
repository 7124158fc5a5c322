// Shows SameGame's keyboard controls beside the board, and lets the player rebind them on the setup page.

import "./key-card.css";
import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { Button } from "../../../ui/button.tsx";
import {
  BINDINGS_KEY,
  type Bindings,
  DEFAULT_KEYS,
  labelKey,
  parseBindings,
  rebind,
} from "../../../ui/key-bindings.ts";
import { useText } from "../../../ui/locale.ts";
import { preferences, setPreferences } from "../../../ui/preferences.ts";
import { useStore } from "../../../ui/store.ts";
import { useKeyboardLayout } from "../../../ui/use-keyboard-layout.ts";
import { ACTIONS } from "./live/bindings.ts";

/** The slots of a set of keys that each line of the card shows. */
const LINES = { move: [0, 1, 2, 3], swap: [4], raise: [5] } as const;
/** Keys that cannot be bound, because they pause the game or move about the page. */
const RESERVED = /^(Escape|Tab|Meta|Control|Alt|F\d)/;

/** Focuses a button so that it gets the next key. Safari does not focus a button that is clicked. */
const focus = (button: HTMLButtonElement | null): void => button?.focus();

function useBindings(): { bindings: Bindings; nameOf(slot: number): string } {
  const t = useText();
  const bindings = parseBindings(useStore(preferences)[BINDINGS_KEY]);
  const layout = useKeyboardLayout();
  return { bindings, nameOf: (slot) => labelKey(must(bindings[slot]), layout, t) };
}

/** Lists what the keys of both sets do, or of `only` one. The style sheet hides it on a device with no keyboard. */
export const KeyCard = memo(function KeyCard({ only }: { readonly only?: number }): ReactNode {
  const t = useText();
  const sets = only === undefined ? [0, 1] : [only];
  const { nameOf } = useBindings();
  return (
    <dl className="panels-keys">
      {typedEntries(LINES).map(([action, slots]) => (
        <div key={action}>
          <dt className="soft">{t(`action.${action}`)}</dt>
          <dd>
            {sets.map((set) => (
              <kbd key={set}>{slots.map((slot) => nameOf(set * ACTIONS.length + slot)).join(" ")}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
});

/** Both sets of keys, each a button that takes the next key pressed. */
export function KeyEditor(): ReactNode {
  const t = useText();
  const { bindings, nameOf } = useBindings();
  const [waiting, wait] = useState<number>();
  const take = (event: KeyboardEvent, slot: number): void => {
    if (waiting !== slot || event.repeat) return;
    wait(undefined);
    if (RESERVED.test(event.code) || event.code === "") return;
    event.preventDefault();
    const sign = /^\S$/u.test(event.key) ? event.key.toUpperCase() : undefined;
    setPreferences({ [BINDINGS_KEY]: rebind(bindings, slot, { code: event.code, sign }) });
  };
  return (
    <div className="stack panels-bindings">
      {([0, 1] as const).map((set) => (
        <fieldset key={set}>
          <legend>{t(`bind.set${set}`)}</legend>
          {ACTIONS.map((action, rank) => {
            const slot = set * ACTIONS.length + rank;
            return (
              <Button
                key={action}
                ref={waiting === slot ? focus : undefined}
                pressed={waiting === slot}
                onClick={() => wait(slot)}
                onKeyDown={(event) => take(event, slot)}
                onBlur={() => wait(undefined)}
              >
                <small>{t(`action.${action}`)}</small> {waiting === slot ? "…" : nameOf(slot)}
              </Button>
            );
          })}
        </fieldset>
      ))}
      <div className="spread">
        <p className="soft" role="status">
          {t(waiting === undefined ? "bind.how" : "bind.press")}
        </p>
        <Button aria-disabled={bindings === DEFAULT_KEYS} onClick={() => setPreferences({ [BINDINGS_KEY]: null })}>
          {t("bind.reset")}
        </Button>
      </div>
    </div>
  );
}

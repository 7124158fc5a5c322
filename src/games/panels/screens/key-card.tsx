import "./key-card.css";
import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { Button } from "../../../ui/button.tsx";
import { type KeyboardLayout, labelOf } from "../../../ui/keyboard-layout.ts";
import { useText } from "../../../ui/locale.ts";
import { prefer, preferences } from "../../../ui/preferences.ts";
import { useSource } from "../../../ui/store.ts";
import { useKeyboardLayout } from "../../../ui/use-keyboard-layout.ts";
import { ACTIONS, BINDINGS, type Bindings, DEFAULT_KEYS, type Key, parseBindings, rebind } from "./live/bindings.ts";

/** The places in a set of keys that each line of the card shows. */
const LINES = { move: [0, 1, 2, 3], swap: [4], raise: [5] } as const;
/** They pause, and move about the page. */
const RESERVED = /^(Escape|Tab|Meta|Control|Alt|F\d)/;

/** Safari does not focus a button that is clicked, and the key must come to it. */
const focus = (button: HTMLButtonElement | null): void => button?.focus();

function labelFor({ code, sign }: Key, layout: KeyboardLayout, t: Translate): string {
  if (code.startsWith("Key")) return sign ?? labelOf(layout, code);
  return sign ?? (DEFAULT_KEYS.some((key) => key.code === code) ? t(`keyName.${code}`) : code);
}

/** By the code of each usual key, the label of the key that does its job now. */
export function keyLabels(layout: KeyboardLayout, t: Translate): KeyboardLayout {
  const bindings = parseBindings(preferences.get()[BINDINGS]);
  return Object.fromEntries(DEFAULT_KEYS.map(({ code }, slot) => [code, labelFor(must(bindings[slot]), layout, t)]));
}

function useBindings(): { bindings: Bindings; nameOf(slot: number): string } {
  const t = useText();
  const bindings = parseBindings(useSource(preferences)[BINDINGS]);
  const layout = useKeyboardLayout();
  return { bindings, nameOf: (slot) => labelFor(must(bindings[slot]), layout, t) };
}

/** What the keys of both sets do, or of only one. Hidden where there is no keyboard to speak of. */
export const KeyCard = memo(function KeyCard({ only }: { readonly only?: number }): ReactNode {
  const t = useText();
  const sets = only === undefined ? [0, 1] : [only];
  const { nameOf } = useBindings();
  return (
    <dl className="panels-keys">
      {Object.entries(LINES).map(([action, slots]) => (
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
    prefer({ [BINDINGS]: rebind(bindings, slot, { code: event.code, sign }) });
  };
  return (
    <div className="stack panels-bindings">
      {[0, 1].map((set) => (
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
        <Button aria-disabled={bindings === DEFAULT_KEYS} onClick={() => prefer({ [BINDINGS]: null })}>
          {t("bind.reset")}
        </Button>
      </div>
    </div>
  );
}

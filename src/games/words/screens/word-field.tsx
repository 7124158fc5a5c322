import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../ui/button.tsx";
import { SIGNS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { isKeyTaken } from "../../../ui/use-hotkeys.ts";
import { MAX_WORD_LENGTH } from "../rules/schemas.ts";
import { wordOf } from "./draft.ts";
import type { Entry } from "./use-entry.ts";

const WRITING_KEY = /^(\p{L}|Dead|Process|Backspace)$/u;

/** A real text field, so that dead keys and phone keyboards work. Typing anywhere on the page comes to it. */
export function WordField({ entry, paused }: { readonly entry: Entry; readonly paused: boolean }): ReactNode {
  const t = useText();
  const field = useRef<HTMLInputElement>(null);
  const { text, path } = entry.draft;
  useEffect(() => {
    if (paused) return undefined;
    // On a phone, the keyboard would cover the dice.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      if (WRITING_KEY.test(event.key) && !isKeyTaken(event)) field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [paused]);
  return (
    <form
      className="card words-field"
      onSubmit={(event) => {
        event.preventDefault();
        entry.submit();
      }}
      // The buttons leave the focus, and a phone's keyboard, where they are.
      onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
    >
      <input
        ref={field}
        className={clsx(wordOf(text) && path.length === 0 && "astray")}
        aria-label={t("play.word")}
        placeholder={t("play.word")}
        value={text}
        maxLength={MAX_WORD_LENGTH}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="send"
        // No word has one, so it is left to the shell, which lists the keys.
        onKeyDown={({ key, currentTarget }) => key === "?" && currentTarget.blur()}
        onChange={(event) => entry.type(event.target.value)}
      />
      <Button icon={SIGNS.close} label={t("play.clear")} onClick={() => entry.type("")} />
      <Button primary type="submit">
        {t("play.enter")}
      </Button>
    </form>
  );
}

// The text field in which a player types a word in Hidden Words, with its Clear and Enter buttons.

import "./art/paper.css";
import "./word-field.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../ui/button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { isKeyTaken } from "../../../ui/use-hotkeys.ts";
import type { Options } from "../rules/options.ts";
import { MAX_WORD_LENGTH } from "../rules/schemas.ts";
import { wordOf } from "./partial-word.ts";
import type { WordInput } from "./use-word-input.ts";

const WRITING_KEY = /^(\p{L}|Dead|Process|Backspace)$/u;

/** A real text field, so that dead keys and phone keyboards work. Typing anywhere on the page comes to it. */
export function WordField({
  wordInput,
  paused,
  dictionary,
}: {
  readonly wordInput: WordInput;
  readonly paused: boolean;
  /** The language of the words, which the field names if it is not the reader's. */
  readonly dictionary: Options["language"];
}): ReactNode {
  const { t, language } = useLocale();
  const field = useRef<HTMLInputElement>(null);
  const { text, path } = wordInput.partial;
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
      className="card words-paper words-field"
      onSubmit={(event) => {
        event.preventDefault();
        wordInput.submit();
      }}
      // The buttons leave the focus, and a phone's keyboard, where they are.
      onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
    >
      <input
        ref={field}
        className={clsx(wordOf(text) && path.length === 0 && "untraceable")}
        aria-label={t("play.word")}
        placeholder={t(dictionary === language ? "play.word" : `play.wordIn.${dictionary}`)}
        value={text}
        maxLength={MAX_WORD_LENGTH}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck="false"
        enterKeyHint="send"
        // No word has a question mark, so that key is left to the match page, which lists the keys.
        onKeyDown={({ key, currentTarget }) => key === "?" && currentTarget.blur()}
        onChange={(event) => wordInput.type(event.target.value)}
      />
      <Button
        className="words-clear"
        icon={UI_ICONS.close}
        label={t("play.clear")}
        onClick={() => wordInput.type("")}
      />
      <Button primary type="submit" icon={UI_ICONS.check} label={t("play.enter")}>
        {t("play.enter")}
      </Button>
    </form>
  );
}

// The dialog that explains a word when a player presses it in a list of words.

import "./meaning.css";
import type { ReactNode } from "react";
import type { Dictionary } from "../../../../kernel/dictionary.ts";
import { uncheckedKey } from "../../../../kernel/translate.ts";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useText } from "../../../../ui/locale.ts";
import { useQuery } from "../../../../ui/query.ts";
import { fold } from "../../rules/letters.ts";
import { Die } from "../art/tray.tsx";
import { lookUp, type Sense } from "./look-up.ts";

interface WordProps {
  readonly word: string;
  readonly language: Dictionary;
}

function Senses({ word, language, senses }: WordProps & { readonly senses: readonly Sense[] }): ReactNode {
  const t = useText();
  const informative = senses.filter(({ headword, definition }) => definition || headword !== word);
  if (informative.length === 0)
    return <p className="soft">{t(senses.length > 0 ? "meaning.isBase" : "meaning.unknown")}</p>;
  return (
    <ul className="words-senses">
      {informative.map(({ headword, part, definition }) => (
        <li key={`${headword}/${part}`}>
          {headword !== word && <span className="soft">{t("meaning.formOf")} </span>}
          <b lang={language}>{headword}</b> {part && <i className="soft">{t(uncheckedKey(`meaning.parts.${part}`))}</i>}
          {definition && <p lang={language}>{definition}</p>}
        </li>
      ))}
    </ul>
  );
}

/** A word's base form and definition, and a link to Wiktionary. Nothing is asked of that site until the link is followed. */
export function MeaningDialog({ word, language, onClose }: WordProps & { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const { data: senses } = useQuery({
    queryKey: ["word-meaning", language, word],
    queryFn: () => lookUp(language, word).catch(() => "failed" as const),
  });
  // A list of the player's own may leave out the accents, which Wiktionary needs.
  const headwords = Array.isArray(senses) ? senses.map(({ headword }) => headword) : [];
  const entry = headwords.find((headword) => fold(headword) === fold(word)) ?? headwords[0] ?? word;
  const letters = [...fold(word)];
  const length = { "--letters": letters.length };
  return (
    <Dialog title={word.toUpperCase()} onClose={onClose}>
      <div className="words-spelled" style={length} aria-hidden="true">
        {letters.map((letter, index) => (
          <Die key={index} face={letter} tilt={index % 2 ? 2 : -2} />
        ))}
      </div>
      <div className="words-meaning" aria-live="polite">
        {senses === undefined && <p className="soft">{t("meaning.loading")}</p>}
        {senses === "failed" && <p className="soft">{t("meaning.failed")}</p>}
        {Array.isArray(senses) && <Senses word={word} language={language} senses={senses} />}
      </div>
      <a
        className="button"
        href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(entry)}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("meaning.wiktionary", { word: entry })}
      </a>
    </Dialog>
  );
}

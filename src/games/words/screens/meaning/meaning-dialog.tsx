import "./meaning.css";
import { type ReactNode, useCallback } from "react";
import type { Language } from "../../../../kernel/language.ts";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import { useText } from "../../../../ui/wording.ts";
import { lookUp, type Reading } from "./look-up.ts";

interface WordProps {
  readonly word: string;
  readonly language: Language;
}

function Readings({ word, language, readings }: WordProps & { readonly readings: readonly Reading[] }): ReactNode {
  const t = useText();
  const telling = readings.filter(({ headword, definition }) => definition || headword !== word);
  if (telling.length === 0)
    return <p className="soft">{t(readings.length > 0 ? "meaning.isBase" : "meaning.unknown")}</p>;
  return (
    <ul className="words-readings">
      {telling.map(({ headword, part, definition }) => (
        <li key={`${headword}/${part}`}>
          {headword !== word && <span className="soft">{t("meaning.formOf")} </span>}
          <b lang={language}>{headword}</b> {part && <i className="soft">{t(`meaning.parts.${part}`)}</i>}
          {definition && <p lang={language}>{definition}</p>}
        </li>
      ))}
    </ul>
  );
}

/** A word's base form and definition, and a link to Wiktionary. Nothing is asked of that site until the link is followed. */
export function MeaningDialog({ word, language, onClose }: WordProps & { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const readings = useLoaded(
    useCallback(() => lookUp(language, word).catch(() => "failed" as const), [language, word]),
  );
  // A list of the player's own may leave out the accents, which Wiktionary needs.
  const first = Array.isArray(readings) ? readings[0]?.headword : undefined;
  return (
    <Dialog title={word.toUpperCase()} onClose={onClose}>
      <div className="words-meaning" aria-live="polite">
        {readings === undefined && <p className="soft">{t("meaning.loading")}</p>}
        {readings === "failed" && <p className="soft">{t("meaning.failed")}</p>}
        {Array.isArray(readings) && <Readings word={word} language={language} readings={readings} />}
      </div>
      <a
        className="button"
        href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(first ?? word)}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("meaning.wiktionary", { word: first ?? word })}
      </a>
    </Dialog>
  );
}

import type { Remote } from "comlink";
import { type ReactNode, useMemo } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { SetupProps } from "../../../../ui/screens.ts";
import { useWorker } from "../../../../ui/use-worker.ts";
import { languageOfDice } from "../../files/detect-language.ts";
import type { Words } from "../../rules/index.ts";
import { hasEnye } from "../../rules/letters.ts";
import type { Inspector } from "./inspect-worker.ts";

const spawn = (): Worker => new Worker(new URL("./inspect-worker.ts", import.meta.url), { type: "module" });

/**
 * Warns, on the setup page, when the player's own dice and word list do not suit each other or the match's language.
 */
export function Mismatches({ options: { dice, list, language }, change }: SetupProps<Words>): ReactNode {
  const t = useText();
  const ask = useMemo(
    () => (list ? (inspect: Remote<Inspector>) => Promise.resolve(inspect(list)) : undefined),
    [list],
  );
  const inspected = useWorker<Inspector, Awaited<ReturnType<Inspector>>>(spawn, ask);
  // The list is named first. A change of language is not offered if the list suits the present one.
  const languages = { list: inspected?.language, dice: dice && languageOfDice(dice) };
  const kind = languages.list && languages.list !== language ? "list" : "dice";
  const theirs = languages[kind];
  return (
    <div className="stack words-mismatches" role="status">
      {theirs && theirs !== language && (
        <div className="spread">
          <p className="tone-warm">{t(`own.${kind}.otherLanguage.${theirs}`)}</p>
          {languages.list !== language && (
            <Button onClick={() => change({ language: theirs })}>{t(`own.playIn.${theirs}`)}</Button>
          )}
        </div>
      )}
      {inspected?.hasEnye && !dice?.some(hasEnye) && <p className="tone-warm">{t("own.enye")}</p>}
    </div>
  );
}

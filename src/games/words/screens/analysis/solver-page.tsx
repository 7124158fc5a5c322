// The Solver page of Hidden Words, where a player types the letters of any board and sees all its words.

import { type ReactNode, useMemo, useState } from "react";
import * as v from "valibot";
import { DICTIONARIES } from "../../../../kernel/dictionary.ts";
import { formatRefusal } from "../../../../kernel/language.ts";
import { Choice, Select } from "../../../../ui/fields.tsx";
import { useLocale } from "../../../../ui/locale.ts";
import { ReviewFrame } from "../../../../ui/review.tsx";
import type { ExtraPageProps } from "../../../../ui/screens.ts";
import { useOwnFiles } from "../../../../ui/use-own-files.ts";
import type { Words } from "../../rules/index.ts";
import { type Fold, foldForBoard } from "../../rules/letters.ts";
import { optionsSchema, SCALES } from "../../rules/options.ts";
import { parseBoardWith } from "../../rules/tray.ts";
import { pointsIn } from "./answers.ts";
import { useAnswers } from "./use-answers.ts";
import { useTrayExplorer } from "./use-tray-explorer.tsx";

const EXAMPLES = { en: "TABE SMLO NURD ICEP", fr: "MERO DAUJ OPIG CLAE" } as const;
/** The most characters that can be typed: enough for 6×6, with separators. */
const MAX_BOARD_LENGTH = 120;
const NO_ANSWERS = { answers: [], hidden: 0 };

/** The letters so far, on the smallest usual tray that holds them. */
function partialTray(typed: string, lettersOf: Fold): string[] {
  const letters = lettersOf(typed).replace(/[^a-zñ]/g, "");
  const side = Math.min(6, Math.max(4, Math.ceil(Math.sqrt(letters.length))));
  return Array.from({ length: side * side }, (_, cell) => letters.charAt(cell));
}

/** The page. With nothing typed, it shows an example board. */
export function SolverPage({ lastOptions }: ExtraPageProps<Words>): ReactNode {
  const { t, language: interfaceLanguage } = useLocale();
  const [typed, setTyped] = useState("");
  const [options, setOptions] = useState(() =>
    v.parse(optionsSchema, { language: lastOptions.language, list: lastOptions.list }),
  );
  const lists = useOwnFiles("words/list");
  const { language } = options;
  const lettersOf = foldForBoard(options.list !== undefined);
  const parsed = useMemo(
    () => parseBoardWith(lettersOf, typed.trim() || EXAMPLES[language], language),
    [lettersOf, typed, language],
  );
  const boards = useMemo(() => (parsed.ok ? [{ tray: parsed.value, found: [] }] : []), [parsed]);
  // The tray stands for the dice, so that an Ñ on it is a letter of its own.
  const solved = useAnswers(
    useMemo(() => ({ ...options, dice: boards.map(({ tray }) => [...tray]) }), [options, boards]),
    boards,
  );
  const solution = (solved !== "no-list" && solved?.[0]) || NO_ANSWERS;
  const { answers } = solution;
  const { board, remark, words } = useTrayExplorer(
    boards[0]?.tray ?? partialTray(typed, lettersOf),
    solution,
    language,
  );
  const formatStat = (value: number): string => (solved ? value.toLocaleString(interfaceLanguage) : "–");
  return (
    <>
      <section className="card stack words-solver">
        <label>
          <b>{t("analysis.typeTray")}</b>
          <input
            className="text-input"
            value={typed}
            placeholder={EXAMPLES[language]}
            maxLength={MAX_BOARD_LENGTH}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck="false"
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Choice
          hideLabel
          label={t("options.language")}
          value={language}
          choices={DICTIONARIES}
          nameOf={(other) => t(`options.languages.${other}`)}
          onChange={(other) => setOptions({ ...options, language: other })}
        />
        {(lists.length > 0 || options.list) && (
          <Select
            hideLabel
            label={t("own.list.title")}
            value={options.list ?? ""}
            choices={[...new Set(["", ...lists.map(({ id }) => id), options.list ?? ""])]}
            nameOf={(id) =>
              id ? (lists.find((own) => own.id === id)?.name ?? t("own.missing")) : t("own.list.builtIn")
            }
            onChange={(id) => setOptions({ ...options, list: id || undefined })}
          />
        )}
        <Choice
          label={t("options.points")}
          value={options.points}
          choices={SCALES}
          nameOf={(scale) => t(`options.scales.${scale}`)}
          onChange={(points) => setOptions({ ...options, points })}
        />
        <p className="soft" role="status">
          {parsed.ok ? t("analysis.trayAbout") : formatRefusal(parsed.error, t)}
        </p>
      </section>
      <ReviewFrame
        stats={[
          { label: t("analysis.words"), value: formatStat(answers.length) },
          { label: t("stats.points"), value: formatStat(pointsIn(answers)) },
          { label: t("analysis.common"), value: formatStat(answers.filter(({ rare }) => !rare).length) },
        ]}
        board={board}
        remark={remark}
      >
        {words}
      </ReviewFrame>
    </>
  );
}

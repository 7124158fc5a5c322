// A tray and the list of all its words, linked together, as the review and the Solver page show them.

import "../art/paper.css";
import "../word-lists.css";
import "./analysis.css";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import type { Dictionary } from "../../../../kernel/dictionary.ts";
import { type Cell, makeCellName } from "../../../../kernel/grid.ts";
import { Board } from "../../../../ui/board.tsx";
import { Icon, UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import { faceName, sideOf, type Tray } from "../../rules/tray.ts";
import { Table } from "../art/table.tsx";
import { DiceTray } from "../art/tray.tsx";
import { WordChip } from "../word-chip.tsx";
import { type Answer, type Answers, pathThrough } from "./answers.ts";

interface TrayExplorer {
  readonly board: ReactNode;
  readonly remark: ReactNode;
  readonly words: ReactNode;
}

/** Returns the parts for a `ReviewFrame`. Pointing at a word shows its path, and pointing at a die shows its words. */
export function useTrayExplorer(tray: Tray, { answers, hidden }: Answers, language: Dictionary): TrayExplorer {
  const t = useText();
  const [focus, setFocus] = useState<{ tray: Tray; word?: Answer; hovered?: Cell; selected?: Cell }>({ tray });
  const { word, hovered, selected } =
    focus.tray === tray ? focus : { word: undefined, hovered: undefined, selected: undefined };
  const die = selected ?? hovered;
  const side = sideOf(tray);
  const shown = answers.filter((answer) => pathThrough(answer, die));
  const path = (word && pathThrough(word, die)) ?? (die === undefined ? [] : [die]);

  const board = (
    <div className="words-tabletop">
      <Table />
      <div className="fit">
        <DiceTray tray={tray} path={path}>
          <Board
            side={side}
            label={t("play.tray")}
            nameCell={(cell) => `${makeCellName(side, cell)}, ${faceName(tray[cell] ?? "")}`}
            onPoint={(cell) => setFocus({ tray, selected, hovered: cell })}
            onPick={(cell) => setFocus({ tray, selected: cell === selected ? undefined : cell })}
          >
            {null}
          </Board>
        </DiceTray>
      </div>
    </div>
  );
  const lengths = [...new Set(shown.map(({ letters }) => letters.length))];
  const words = (
    <section className="card review-card words-paper words-pad">
      <h2 className="caption">
        {die === undefined
          ? t("count.words", { count: shown.length })
          : t("analysis.through", { count: shown.length, face: faceName(tray[die] ?? "") })}
      </h2>
      <div className="words-ruled words-answers">
        {lengths.map((length) => (
          <section key={length}>
            <h3>{t("analysis.letters", { count: length })}</h3>
            <ul className="words-chips">
              {shown
                .filter(({ letters }) => letters.length === length)
                .map((answer) => (
                  <WordChip
                    key={answer.letters}
                    word={answer.spelling}
                    language={language}
                    highlighted={answer === word}
                    className={clsx(answer.found && "found", answer.rare && "rare")}
                    onPoint={() => setFocus({ tray, selected, word: answer })}
                  >
                    {answer.found && <Icon path={UI_ICONS.check} />}
                    <span lang={language}>{answer.spelling}</span>
                    {answer.found && <span className="visually-hidden">{t("analysis.found")}</span>}
                    <span className="words-points">{answer.points}</span>
                  </WordChip>
                ))}
            </ul>
          </section>
        ))}
      </div>
      {hidden > 0 && <p className="soft">{t("analysis.hidden", { count: hidden })}</p>}
    </section>
  );
  return {
    board,
    words,
    remark: <p className="soft">{selected === undefined ? t("analysis.how") : t("analysis.selected")}</p>,
  };
}

// The part of the end screen that belongs to Hidden Words: each round's tray, with the words found and missed.

import "./art/paper.css";
import { type ReactNode, useState } from "react";
import { useText } from "../../../ui/locale.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Words } from "../rules/index.ts";
import { foldFor } from "../rules/letters.ts";
import { isYetToStart, roundsOf } from "../rules/state.ts";
import { trace } from "../rules/tray.ts";
import { formatRoundTitle } from "../text/narrator.ts";
import { DiceTray } from "./art/tray.tsx";
import { WordLists } from "./word-lists.tsx";

export function End({ client: { view, names, options, mySeats } }: MatchProps<Words>): ReactNode {
  const t = useText();
  const [highlighted, setHighlighted] = useState<{ index: number; word: string }>();
  return (
    <div className="words-review">
      {roundsOf(view).map((round, index) => {
        const [turn] = round;
        if (!turn) return null;
        const highlightedWord = highlighted?.index === index ? highlighted.word : undefined;
        return (
          <section key={index} className="card words-paper words-pad">
            <h2>{formatRoundTitle(options, index, names[turn.seat], t)}</h2>
            <div className="words-ruled">
              <DiceTray tray={turn.tray} path={trace(turn.tray, foldFor(options)(highlightedWord ?? ""))} />
              <WordLists
                options={options}
                round={round.filter((other) => !isYetToStart(view, other))}
                names={names}
                reader={mySeats[0]}
                highlightedWord={highlightedWord}
                onPoint={(word) => setHighlighted({ index, word })}
              />
            </div>
          </section>
        );
      })}
    </div>
  );
}

import { type ReactNode, useState } from "react";
import type { TableProps } from "../../../ui/screens.ts";
import { useText } from "../../../ui/wording.ts";
import type { Words } from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import { trace } from "../rules/tray.ts";
import { TrayPicture } from "./art.tsx";
import { WordLists } from "./word-lists.tsx";

export function End({ table: { view, names, options } }: TableProps<Words>): ReactNode {
  const t = useText();
  const [pointed, setPointed] = useState<{ index: number; word: string }>();
  return (
    <div className="words-review">
      {view.turns.map((turn, index) => {
        const lit = pointed?.index === index ? pointed.word : undefined;
        return (
          <section key={index} className="card">
            <h2 className="clipped">{t("recap.title", { turn: index + 1, name: names[turn.seat] })}</h2>
            <TrayPicture tray={turn.tray} path={trace(turn.tray, fold(lit ?? ""))} />
            <WordLists options={options} turn={turn} lit={lit} onPoint={(word) => setPointed({ index, word })} />
          </section>
        );
      })}
    </div>
  );
}

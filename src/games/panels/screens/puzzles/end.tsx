// The card on the end screen of a puzzle, which offers the next puzzle and a link to all of them.

import "./puzzles.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { EndProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import { findPuzzle } from "./find-puzzle.ts";
import { usePacks } from "./packs.ts";
import { Thumbnail } from "./thumbnail.tsx";

export function PuzzleEnd({ client, playAgain }: EndProps<Panels>): ReactNode {
  const t = useText();
  const puzzle = must(client.options.puzzle);
  const packs = usePacks() ?? [];
  const { title, next } = findPuzzle(puzzle, packs, t);
  const shown = next ? findPuzzle(next, packs, t).title : title;
  return (
    <div className="card panels-next">
      <Thumbnail puzzle={next ?? puzzle} label={shown} />
      <div className="stack">
        <h3>{shown}</h3>
        {next && (
          <Button primary icon={UI_ICONS.next} hotkey="N" onClick={() => playAgain({ puzzle: next })}>
            {t("puzzles.next")}
          </Button>
        )}
        <Link href="/panels/puzzles" className="button">
          {t("puzzles.all")}
        </Link>
      </div>
    </div>
  );
}

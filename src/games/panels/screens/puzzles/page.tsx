import "./puzzles.css";
import { type ReactNode, useState } from "react";
import type { Refusal } from "../../../../kernel/game.ts";
import { wordRefusal } from "../../../../kernel/language.ts";
import type { Result } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { FileButton } from "../../../../ui/file-button.tsx";
import { Icon, SIGNS } from "../../../../ui/icon.tsx";
import { readFile } from "../../../../ui/read-file.ts";
import type { OwnPageProps } from "../../../../ui/screens.ts";
import { useSource } from "../../../../ui/store.ts";
import { useText } from "../../../../ui/wording.ts";
import type { Panels } from "../../rules/index.ts";
import { MAX_PUZZLE_FILE_BYTES, parsePuzzleFile } from "../../rules/puzzles/file.ts";
import { OWN_SETS } from "../../rules/puzzles/own.ts";
import { keyOf, type Puzzle, type PuzzleSet } from "../../rules/puzzles/puzzle.ts";
import { loadedSets, nameOf } from "./shelf.ts";
import { Thumbnail } from "./thumbnail.tsx";

interface ShelfProps {
  readonly set: PuzzleSet;
  readonly isSolved: (puzzle: Puzzle) => boolean;
  readonly play: (puzzle: Puzzle) => void;
}

function Shelf({ set, isSolved, play }: ShelfProps): ReactNode {
  const t = useText();
  const name = nameOf(set, t);
  return (
    <section className="card stack panels-shelf">
      <div className="spread">
        <h2 className="clipped">{name}</h2>
        <p className="soft">
          {t("puzzles.solved", { count: set.puzzles.filter(isSolved).length, total: set.puzzles.length })}
        </p>
      </div>
      <ol>
        {set.puzzles.map((puzzle, index) => (
          <li key={index}>
            <button type="button" onClick={() => play(puzzle)}>
              <Thumbnail puzzle={puzzle} label={t("puzzles.title", { set: name, number: index + 1 })} />
              <b aria-hidden="true">{index + 1}</b>
              <span>{puzzle.moves > 0 ? t("score.swaps", { count: puzzle.moves }) : t("puzzles.free")}</span>
              {isSolved(puzzle) && (
                <i role="img" aria-label={t("puzzles.banner.solved")}>
                  <Icon path={SIGNS.check} />
                </i>
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export default function PuzzlesPage({ finished, start }: OwnPageProps<Panels>): ReactNode {
  const t = useText();
  const sets = [...useSource(loadedSets), ...OWN_SETS];
  const [news, setNews] = useState<{ name: string; read: Result<PuzzleSet[], Refusal> }>();
  const solved = new Set(
    finished.flatMap(({ won, options }) => (won && options.puzzle ? [keyOf(options.puzzle)] : [])),
  );
  const isSolved = (puzzle: Puzzle): boolean => solved.has(keyOf(puzzle));
  const play = (puzzle: Puzzle): void => start({ mode: "puzzle", puzzle }, [{ name: "" }]);
  const unsolved = sets.flatMap((set) => set.puzzles).find((puzzle) => !isSolved(puzzle));
  const load = async (file: File): Promise<void> => {
    const read = await readFile(file, MAX_PUZZLE_FILE_BYTES, parsePuzzleFile);
    if (read.ok) loadedSets.set(read.value);
    setNews({ name: file.name, read });
  };
  return (
    <div className="stack">
      <div className="row">
        {unsolved && (
          <Button primary icon={SIGNS.play} onClick={() => play(unsolved)}>
            {t(solved.size > 0 ? "puzzles.next" : "puzzles.begin")}
          </Button>
        )}
        <FileButton onFile={load}>{t("puzzles.load")}</FileButton>
      </div>
      <p role="status" hidden={!news} className={news?.read.ok ? undefined : "tone-bad"}>
        <b>{news?.name}</b>{" "}
        {news?.read.ok && t("puzzles.loaded", { count: news.read.value.flatMap((set) => set.puzzles).length })}
        {news?.read.ok === false && wordRefusal(news.read.error, t)}
      </p>
      {sets.map((set, index) => (
        <Shelf key={index} set={set} isSolved={isSolved} play={play} />
      ))}
    </div>
  );
}

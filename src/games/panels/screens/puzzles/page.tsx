// SameGame's puzzles page: the built-in sets, the player's packs, and a button to load a puzzle file.

import "./puzzles.css";
import { type ReactNode, useRef, useState } from "react";
import { formatRefusal } from "../../../../kernel/language.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { Button } from "../../../../ui/button.tsx";
import { FileButton } from "../../../../ui/file-button.tsx";
import { UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { ExtraPageProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import { BUILT_IN_SETS } from "../../rules/puzzles/built-in.ts";
import { keyOf, type Puzzle } from "../../rules/puzzles/puzzle.ts";
import { rivalOfSet } from "../rivals/rival-of-match.ts";
import { nameOf } from "./find-puzzle.ts";
import { PackCard } from "./pack-card.tsx";
import { type Pack, removePack, usePacks } from "./packs.ts";
import { PuzzleGrid, SolvedCount } from "./puzzle-grid.tsx";
import { SetTitle } from "./set-title.tsx";
import { usePackFile } from "./use-pack-file.ts";

/** How many puzzles of a file were loaded, how many cannot be played, and how many have a field that is ignored. */
function formatLoaded({ count, sets }: Pack, t: Translate): string {
  const notes = sets.flatMap((set) => set.notes ?? []);
  const unplayable = notes.filter(({ error }) => error).length;
  const altered = notes.filter(({ warnings }) => warnings).length;
  return [
    t("puzzles.loaded", { count }),
    ...(unplayable > 0 ? [t("puzzles.loadedUnplayable", { count: unplayable })] : []),
    ...(altered > 0 ? [t("puzzles.loadedIgnored", { count: altered })] : []),
  ].join(" ");
}

export default function PuzzlesPage({ finished, start }: ExtraPageProps<Panels>): ReactNode {
  const t = useText();
  const packs = usePacks();
  const [file, setFile] = useState<File>();
  const loaded = usePackFile(file);
  const buttons = useRef<HTMLDivElement>(null);
  // The packs come first on the page, so nothing is shown before them: it would jump down when they came.
  if (!packs) return null;

  const solved = new Set(
    finished.flatMap(({ won, options }) => (won && options.puzzle ? [keyOf(options.puzzle)] : [])),
  );
  const isSolved = (puzzle: Puzzle): boolean => solved.has(keyOf(puzzle));
  const play = (puzzle: Puzzle): void => start({ mode: "puzzle", puzzle }, [{ name: "" }]);
  const latest = loaded?.ok ? loaded.value.id : undefined;
  const shown = packs.toSorted((a, b) => Number(b.id === latest) - Number(a.id === latest));
  const sets = [...shown.flatMap((pack) => pack.sets), ...BUILT_IN_SETS];
  const unsolved = sets.flatMap((set) => set.puzzles).find((puzzle) => !isSolved(puzzle));
  const remove = (id: string): void => {
    // The button that has the focus is about to go.
    buttons.current?.querySelector("button")?.focus();
    setFile(undefined);
    void removePack(id);
  };
  return (
    <div className="stack">
      <div ref={buttons} className="row">
        {unsolved && (
          <Button primary icon={UI_ICONS.play} onClick={() => play(unsolved)}>
            {t(solved.size > 0 ? "puzzles.next" : "puzzles.begin")}
          </Button>
        )}
        <FileButton onFile={setFile}>{t("puzzles.load")}</FileButton>
      </div>
      <p role="status" hidden={!file} className={loaded?.ok === false ? "tone-bad panels-loaded" : "panels-loaded"}>
        <b>{file?.name}</b> {!loaded && t("puzzles.reading")}
        {loaded && (loaded.ok ? formatLoaded(loaded.value, t) : formatRefusal(loaded.error, t))}
      </p>
      {shown.map((pack) => (
        <PackCard key={pack.id} pack={pack} isSolved={isSolved} play={play} onRemove={() => remove(pack.id)} />
      ))}
      {BUILT_IN_SETS.map((set, index) => (
        <section key={set.name} className="card stack">
          <SetTitle rival={rivalOfSet(index)}>
            <h2 className="wraps">{nameOf(set, t)}</h2>
            <SolvedCount set={set} isSolved={isSolved} />
          </SetTitle>
          <PuzzleGrid set={set} isSolved={isSolved} play={play} />
        </section>
      ))}
    </div>
  );
}

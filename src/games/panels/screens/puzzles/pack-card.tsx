// The card of one pack (a puzzle file that the player loaded) on the puzzles page: its sets, and a button to remove it.

import bin from "game-icon:trash-can";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { ConfirmDialog } from "../../../../ui/confirm-dialog.tsx";
import { Icon, UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { PuzzleSet } from "../../rules/puzzles/puzzle-set.ts";
import type { Pack } from "./packs.ts";
import { PAGE_SIZE, type PuzzleActions, PuzzleGrid, SolvedCount } from "./puzzle-grid.tsx";

interface PackSetProps extends PuzzleActions {
  readonly set: PuzzleSet;
  readonly startsOpen: boolean;
}

/** One set of a pack. Its puzzles are drawn only while it is open, since a pack may hold thousands. */
function PackSet({ set, startsOpen, ...actions }: PackSetProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon path={UI_ICONS.next} />
        <h3>
          {set.parents && <small className="soft">{set.parents.join(" › ")} › </small>}
          {set.name}
        </h3>
        <SolvedCount set={set} isSolved={actions.isSolved} />
      </summary>
      {open && <PuzzleGrid set={set} {...actions} />}
    </details>
  );
}

interface PackCardProps extends PuzzleActions {
  readonly pack: Pack;
  readonly onRemove: () => void;
}

export function PackCard({ pack, onRemove, ...actions }: PackCardProps): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { name, sets, count, unsaved } = pack;
  const small = count <= PAGE_SIZE;
  return (
    <section className="card stack panels-pack">
      <div className="spread">
        <h2 className="wraps">{name}</h2>
        <Button icon={bin} label={t("puzzles.removeNamed", { name })} onClick={() => setAsking(true)} />
      </div>
      {unsaved && <p className="tone-bad">{t("puzzles.unsaved")}</p>}
      {sets.length === 0 && <p className="tone-bad">{t("puzzles.damaged")}</p>}
      {sets.slice(0, limit).map((set, index) => (
        <PackSet key={index} set={set} startsOpen={small || sets.length === 1} {...actions} />
      ))}
      {sets.length > PAGE_SIZE && (
        <Button disabled={limit >= sets.length} onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t("puzzles.moreSets")}
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          danger
          title={t("puzzles.removeSure")}
          text={t("puzzles.removeAbout", { name })}
          action={t("puzzles.remove")}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

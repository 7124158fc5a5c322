import "../board.css";
import "../well.css";
import "./puzzles.css";
import backwards from "game-icon:anticlockwise-rotation";
import cycle from "game-icon:cycle";
import { clsx } from "clsx";
import { type ReactNode, useMemo } from "react";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { HintButton } from "../../../../ui/hint-button.tsx";
import { Prompt } from "../../../../ui/prompt.tsx";
import type { TableProps } from "../../../../ui/screens.ts";
import { useText } from "../../../../ui/wording.ts";
import { COLUMNS, rowAt } from "../../rules/engine/cell.ts";
import { RESTART, UNDO } from "../../rules/engine/input.ts";
import { RISE_STEPS } from "../../rules/engine/levels.ts";
import type { Panels } from "../../rules/index.ts";
import type { Solution } from "../../rules/puzzles/solver.ts";
import { KeyCard } from "../key-card.tsx";
import { useLive } from "../live/use-live.ts";
import { Well } from "../well.tsx";
import { findPuzzle } from "./shelf.ts";
import { useHint } from "./use-hint.ts";

function hintKey(solution: Solution | undefined): string {
  if (!solution) return "thinking";
  if (solution.swaps) return "swap";
  return solution.gaveUp ? "gaveUp" : "none";
}

export function PuzzleBoard({ table }: TableProps<Panels>): ReactNode {
  const t = useText();
  const { live, cheers } = useLive(table);
  const stack = must(live.driver.stackOf(0));
  const { goal, swaps, verdict, past } = must(stack.trial);
  const { puzzle } = table.options;
  const title = useMemo(() => findPuzzle(must(puzzle), t).title, [puzzle, t]);
  const hint = useHint(stack);
  const mine = table.mySeats.length > 0;
  const cell = hint.solution?.swaps?.[0];
  const place = { row: rowAt(cell ?? 0) + 1, column: ((cell ?? 0) % COLUMNS) + 1 };
  const aim = hint.shown ? t(`puzzles.hint.${hintKey(hint.solution)}`, place) : t(`puzzles.goal.${goal.type}`);
  const order = (input: number, name: string, icon: string, hotkey: string): ReactNode => (
    <Button
      className="compact"
      icon={icon}
      hotkey={hotkey}
      label={t(name)}
      disabled={past.length === 0 || verdict === "solved" || table.paused}
      onClick={() => {
        live.controls[0]?.press(input);
        live.controls[0]?.release(input);
      }}
    >
      {t(name)}
    </Button>
  );
  return (
    <div className="panels-board solo panels-puzzle">
      <Prompt text={verdict === "open" ? aim : t(`puzzles.advice.${verdict}`)} />
      <div className="panels-side">
        <div className="panels-gauges">
          <div className="card panels-score">
            <h3 className="caption">{title}</h3>
            <p>
              <b>{goal.moves > 0 ? goal.moves - swaps : swaps}</b>{" "}
              {goal.moves > 0 ? t("puzzles.left", { count: goal.moves - swaps }) : t("puzzles.made", { count: swaps })}
            </p>
          </div>
        </div>
        <Well
          live={live}
          seat={0}
          mine={mine}
          cheers={cheers}
          label={t("gauge.board", { name: title })}
          className={clsx(verdict !== "open" && verdict !== "solved" && "danger", stack.lost && "lost")}
        >
          {verdict !== "open" && <p className="panels-banner">{t(`puzzles.banner.${verdict}`)}</p>}
          {cell !== undefined && stack.settled && (
            <i
              className="panels-hint"
              style={{ translate: `${(cell % COLUMNS) * 50}% ${-(rowAt(cell) + stack.lift / RISE_STEPS) * 100}%` }}
            />
          )}
        </Well>
        {mine && (
          // biome-ignore lint/a11y/noStaticElementInteractions: a click must not take the focus, and with it the keys that swap
          <div className="panels-hands" onMouseDown={(event) => event.preventDefault()}>
            <KeyCard />
            {order(UNDO, "puzzles.undo", backwards, "U")}
            {order(RESTART, "puzzles.restart", cycle, "X")}
            <HintButton table={table} shown={hint.shown} onChange={hint.show} />
          </div>
        )}
      </div>
    </div>
  );
}

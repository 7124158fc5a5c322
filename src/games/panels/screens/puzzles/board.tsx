// The screen for playing a SameGame puzzle: the playfield, the goal, the swaps left, and undo, restart and hint.

import "../board.css";
import "../board-portrait-layout.css";
import "../hud.css";
import "../playfield.css";
import "./board.css";
import { clsx } from "clsx";
import type { Remote } from "comlink";
import { type ReactNode, useMemo } from "react";
import { must } from "../../../../kernel/result.ts";
import type { TextKey, Translate } from "../../../../kernel/translate.ts";
import { Button } from "../../../../ui/button.tsx";
import { SpeechBubble } from "../../../../ui/characters/speech-bubble.tsx";
import { HintButton } from "../../../../ui/hint-button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { Prompt } from "../../../../ui/prompt.tsx";
import type { MatchProps } from "../../../../ui/screens.ts";
import { useHint } from "../../../../ui/use-hint.ts";
import { COLUMNS, rowAt } from "../../rules/engine/cell.ts";
import { RESTART, UNDO } from "../../rules/engine/input.ts";
import { RISE_STEPS } from "../../rules/engine/levels.ts";
import { snapshot } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";
import { coordinatesOf } from "../../rules/puzzles/coordinates.ts";
import type { Solution } from "../../rules/puzzles/solver.ts";
import { Countdown } from "../countdown.tsx";
import { KeyCard } from "../key-card.tsx";
import { useLive } from "../live/use-live.ts";
import { Playfield } from "../playfield.tsx";
import { RivalDisplay } from "../rivals/rival-display.tsx";
import { rivalOfPuzzle } from "../rivals/rival-of-match.ts";
import { findPuzzle } from "./find-puzzle.ts";
import { NotesButton } from "./notes-button.tsx";
import { usePacks } from "./packs.ts";
import type { Solver } from "./worker.ts";

/** An arrow that turns back, and the sign that goes to the start of a tape. */
const UNDO_ICON = "M200 60v90h110a150 150 0 0 1 0 300H150v-76h160a74 74 0 0 0 0-148H200v90L40 188z";
const RESTART_ICON = "M40 100h64v312H40zM290 100v312L110 256zM476 100v312L296 256z";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const RIVAL_MOODS = { open: "plain", solved: "glad", "out-of-swaps": "worried", "chain-broken": "worried" } as const;

/** Formats a hint: the next swap, or all the swaps if timing matters, since there is no time to ask between them. */
function formatHint(solution: Solution | undefined, t: Translate): string {
  if (!solution) return t("puzzles.hint.thinking");
  const { swaps, frames, gaveUp } = solution;
  if (!swaps) return gaveUp ? t("puzzles.hint.gaveUp") : t("puzzles.hint.none");
  const places = swaps.map(coordinatesOf);
  if (!places[0]) return t("puzzles.hint.wait");
  if (frames) return t("puzzles.hint.timed", { swaps: places.map((place) => `(${place.join(", ")})`).join(" ") });
  return t("puzzles.hint.swap", { row: places[0][0], column: places[0][1] });
}

export function PuzzleBoard({ client }: MatchProps<Panels>): ReactNode {
  const t = useText();
  const { live } = useLive(client);
  const stack = must(live.loop.stackOf(0));
  const { goal, swaps, verdict, past, frozen } = must(stack.trial);
  const { puzzle } = client.options;
  const packs = usePacks();
  const { title, note } = useMemo(() => findPuzzle(must(puzzle), packs ?? [], t), [puzzle, packs, t]);
  const hint = useHint({
    spawn,
    // A hint lasts until the next swap, undo or countdown, or until a row comes in.
    scope: [stack.trial?.tried, stack.trial?.swaps, stack.rowsRisen, stack.start].join(),
    request: (solve: Remote<Solver>) => solve(snapshot(stack)),
  });
  const mine = client.mySeats.length > 0;
  const cell = hint.answer?.swaps?.[0];
  const rival = useMemo(() => rivalOfPuzzle(must(puzzle)), [puzzle]);
  // A board that moves by itself can be lost without a swap, so it can be restarted without one.
  const changed = past.length > 0 || verdict !== "open" || stack.rises || stack.cleared > 0;
  const commandButton = (input: number, name: TextKey, icon: string, hotkey: string): ReactNode => (
    <Button
      primary={input === UNDO && verdict !== "open"}
      icon={icon}
      hotkey={hotkey}
      label={t(name)}
      disabled={!changed || verdict === "solved" || client.paused}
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
      <Prompt text={verdict === "open" ? t(`puzzles.goal.${goal.type}`) : t(`puzzles.advice.${verdict}`)} />
      <div className="panels-side">
        <div className="panels-hud">
          <div className="card panels-score">
            <h3>{title}</h3>
            <p>
              <b>{goal.moves > 0 ? goal.moves - swaps : swaps}</b>{" "}
              {goal.moves > 0 ? t("puzzles.left", { count: goal.moves - swaps }) : t("puzzles.made", { count: swaps })}
            </p>
          </div>
          {note && <NotesButton note={note} />}
        </div>
        <Playfield
          live={live}
          seat={0}
          mine={mine}
          label={t("hud.board", { name: title })}
          className={clsx(verdict !== "open" && verdict !== "solved" && "danger", stack.lost && "lost")}
        >
          {verdict !== "open" && <p className="panels-banner">{t(`puzzles.banner.${verdict}`)}</p>}
          {goal.startTiming === "countdown" && frozen && <Countdown frame={stack.frame - stack.start} />}
          {cell !== undefined && (stack.settled || frozen || hint.answer?.frames) && (
            <i
              className="panels-hint"
              style={{ translate: `${(cell % COLUMNS) * 50}% ${-(rowAt(cell) + stack.lift / RISE_STEPS) * 100}%` }}
            />
          )}
        </Playfield>
        {mine && (
          // biome-ignore lint/a11y/noStaticElementInteractions: a click must not take the focus, and with it the keys that swap
          <div className="panels-controls" onMouseDown={(event) => event.preventDefault()}>
            <KeyCard />
            {commandButton(UNDO, "puzzles.undo", UNDO_ICON, "U")}
            {commandButton(RESTART, "puzzles.restart", RESTART_ICON, "X")}
            <HintButton client={client} shown={hint.shown} onChange={hint.setShown} />
          </div>
        )}
      </div>
      <div className="panels-hint-text" role="status">
        {hint.shown && <SpeechBubble text={formatHint(hint.answer, t)} />}
      </div>
      <RivalDisplay
        rival={rival}
        mood={RIVAL_MOODS[verdict]}
        name={t(`campaign.${rival}.name`)}
        about={t(`campaign.${rival}.place`)}
      />
    </div>
  );
}

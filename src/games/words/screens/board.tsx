import "./board.css";
import { type ReactNode, useState } from "react";
import { makeCellName } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/story.ts";
import { Board as Grid } from "../../../ui/board.tsx";
import { Button } from "../../../ui/button.tsx";
import { SIGNS } from "../../../ui/icon.tsx";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import { playSound, SOUNDS, type Sound } from "../../../ui/sound.ts";
import type { Table } from "../../../ui/table.ts";
import { useFreshEvents } from "../../../ui/use-fresh-events.ts";
import { useText } from "../../../ui/wording.ts";
import { DICE } from "../rules/dice.ts";
import type { Words } from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import type { Move } from "../rules/moves.ts";
import { faceName, sideOf, trace } from "../rules/tray.ts";
import { runningTurn, seatsToPlay, type WordsEvent } from "../rules/turns.ts";
import { Dice } from "./art.tsx";
import { EndTurn } from "./end-turn.tsx";
import { NextStep } from "./next-step.tsx";
import { Scores } from "./scores.tsx";
import { useEntry } from "./use-entry.ts";
import { WordField } from "./word-field.tsx";
import { WordLists } from "./word-lists.tsx";

const SOUND_OF: Readonly<Record<WordsEvent["type"], Sound>> = {
  ready: SOUNDS.tap,
  done: SOUNDS.tap,
  rolled: [0.6, 0.1, 220, 0, 0.22, 0.1, 4, 1, 0, 0, 0, 0, 0.05, 1, 0, 0, 0, 0.5, 0, 0.9],
  found: [0.5, 0, 660, 0.01, 0.06, 0.14, 1, 1.4, 0, 0, 220, 0.06],
  ended: [0.6, 0, 440, 0.01, 0.15, 0.3, 1, 1.2, 0, 0, -110, 0.12],
};

function promptOf({ view, names, acting, you, result }: Table<Words>, t: Translate): string {
  if (result) return t("prompt.over");
  const seat = seatsToPlay(view)[0] ?? 0;
  const name = names[seat];
  if (runningTurn(view)) return acting === undefined ? t("prompt.searching", { name }) : t("prompt.find");
  if (acting === undefined) return t("prompt.next", { name });
  return seat === you ? t("prompt.ready") : t("prompt.readyNamed", { name });
}

export function Board({ table }: TableProps<Words>): ReactNode {
  const t = useText();
  const { view, options, acting, names, skip } = table;
  const [refusal, refuse] = useRefusal();
  /** The turn, and the word in it, that the reader chose to look at. */
  const [chosen, choose] = useState<{ index: number; word?: string }>();
  const [rolled, setRolled] = useState<number>();
  const running = runningTurn(view);
  const playing = running !== undefined && acting !== undefined;
  const latest = view.turns.length - 1;
  const index = playing ? latest : Math.min(latest, chosen?.index ?? latest);
  const turn = view.turns[index];
  const tray = turn?.tray ?? DICE[options.language].map(() => "?");
  const side = sideOf(tray);

  function send(move: Move): void {
    if (acting === undefined) return;
    refuse(undefined);
    // A late yes must not wipe the refusal of a word sent after it.
    void table.send(acting, move).then((answer) => answer && refuse(answer));
  }
  const entry = useEntry(tray, playing ? latest : undefined, (word) => send({ type: "word", word }));
  useFreshEvents(table, (events) => {
    for (const type of new Set(events.map((event) => event.type))) playSound(SOUND_OF[type]);
    if (events.some((event) => event.type === "rolled")) setRolled(latest);
    if (events.some((event) => event.type === "ended")) choose(undefined);
  });

  const newest = turn === running ? turn?.found.at(-1) : undefined;
  const lit = playing ? undefined : (chosen?.word ?? newest);
  const path = playing ? entry.draft.path : (trace(tray, fold(lit ?? "")) ?? []);
  const guarded = !running && latest >= 0;
  const nameCell = (cell: number): string =>
    [
      makeCellName(side, cell),
      turn ? faceName(tray[cell] ?? "") : t("play.hidden"),
      path.includes(cell) && t("play.taken"),
    ]
      .filter(Boolean)
      .join(", ");

  return (
    <div className="words-table">
      <Scores table={table} />
      <div className="words-prompt">
        <Prompt text={promptOf(table, t)} refusal={refusal}>
          {playing && <EndTurn onEnd={() => send({ type: "end" })} />}
        </Prompt>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click on a die leaves the focus in the word field */}
      <div className="fit words-room" onMouseDown={(event) => event.preventDefault()}>
        <div className="words-tray">
          <Grid
            main
            side={side}
            label={t("play.tray")}
            nameCell={nameCell}
            drag={playing ? entry.drag : undefined}
            onPick={playing ? (cell, by) => by === "keyboard" && entry.pick(cell) : undefined}
          >
            <Dice key={index} tray={tray} path={path} tumbling={rolled === index && turn === running} />
          </Grid>
        </div>
      </div>
      <div className="words-action">
        {playing && <WordField entry={entry} paused={table.paused} />}
        {!playing && acting !== undefined && (
          <NextStep step="roll" guarded={guarded} onPress={() => send({ type: "start" })} />
        )}
        {skip && <NextStep step="skip" guarded={guarded} onPress={skip} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="card words-sheet" aria-label={t("recap.words")} tabIndex={0}>
        {turn && !playing && (
          <div className="words-pager">
            <h3 className="clipped">{t("recap.title", { turn: index + 1, name: names[turn.seat] })}</h3>
            {latest > 0 && (
              <>
                <Button
                  className="words-back"
                  icon={SIGNS.play}
                  label={t("recap.before")}
                  disabled={index === 0}
                  onClick={() => choose({ index: index - 1 })}
                />
                <Button
                  icon={SIGNS.play}
                  label={t("recap.after")}
                  disabled={index === latest}
                  onClick={() => choose(index + 1 < latest ? { index: index + 1 } : undefined)}
                />
              </>
            )}
          </div>
        )}
        {turn ? (
          <WordLists options={options} turn={turn} lit={lit} onPoint={(word) => choose({ index, word })} />
        ) : (
          <p className="soft">{t(`play.intro.${options.language}`, { seconds: options.seconds })}</p>
        )}
      </section>
    </div>
  );
}

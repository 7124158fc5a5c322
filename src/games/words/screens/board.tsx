// The screen of Hidden Words during a match: the scores, the tray of dice, the word field and the round's words.

import "./board.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { makeCellName } from "../../../kernel/grid.ts";
import { Board as Grid } from "../../../ui/board.tsx";
import { useRemark } from "../../../ui/characters/use-remark.ts";
import { useText } from "../../../ui/locale.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { useDelayedFlag } from "../../../ui/use-delayed-flag.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { diceOf } from "../rules/dice.ts";
import type { Words } from "../rules/index.ts";
import { foldFor } from "../rules/letters.ts";
import { isDuelInTurns, isTimed } from "../rules/options.ts";
import type { Move } from "../rules/schemas.ts";
import { runningTurn, visibleRounds } from "../rules/state.ts";
import { faceName, type Path, sideOf, trace } from "../rules/tray.ts";
import { DiceTray, UNROLLED } from "./art/tray.tsx";
import { Clock } from "./match/clock.tsx";
import { endsOwnTurn, showEvents } from "./match/effects.ts";
import { findOccasion } from "./match/occasions.ts";
import { promptOf } from "./match/prompt-text.ts";
import { RoundProgress } from "./match/round-progress.tsx";
import { Scores } from "./match/scores.tsx";
import { Talk } from "./match/talk.tsx";
import { NextStepButton } from "./next-step-button.tsx";
import { type HighlightedWord, RoundCard } from "./round-card.tsx";
import { useWordInput } from "./use-word-input.ts";
import { WordField } from "./word-field.tsx";

/** After this long with no answer, as when the network is lost, the prompt says that the words entered are kept. */
const SLOW_ANSWER_MS = 800;

function Play({ client }: MatchProps<Words>): ReactNode {
  const t = useText();
  const { view, options, acting, skip } = client;
  const [refusal, refuse] = useRefusal();
  /** The earlier round that the player has paged back to, if any. */
  const [page, setPage] = useState<number>();
  const [highlighted, setHighlighted] = useState<HighlightedWord>();
  const [unanswered, setUnanswered] = useState(0);
  const isSlow = useDelayedFlag(unanswered > 0, SLOW_ANSWER_MS);
  const root = useRef<HTMLDivElement>(null);
  const enteredPath = useRef<Path>([]);
  const [remark, say] = useRemark(client);
  useNewEvents(client, (events) => say(findOccasion(client, events)));
  const running = runningTurn(view);
  const playing = running !== undefined && acting !== undefined;
  const rounds = visibleRounds(view);
  const latest = rounds.length - 1;
  const index = playing ? latest : Math.min(latest, page ?? latest);
  const shown = playing ? latest : Math.min(latest, highlighted?.index ?? index);
  const turn = rounds[shown]?.[0];
  const tray = turn?.tray ?? diceOf(options).map(() => UNROLLED);
  const live = running !== undefined && shown === latest;
  const side = sideOf(tray);

  async function send(move: Move): Promise<void> {
    if (acting === undefined) return;
    refuse(undefined);
    const answer = await client.send(acting, move);
    // A late acceptance must not clear the refusal of a word sent after it.
    if (answer) refuse(answer);
  }
  const wordInput = useWordInput(tray, foldFor(options), playing ? latest : undefined, (word, path) => {
    enteredPath.current = path;
    setUnanswered((count) => count + 1);
    void send({ type: "word", word }).finally(() => setUnanswered((count) => count - 1));
  });
  const begun = wordInput.partial.text !== "";
  // The last word's refusal is cleared when a new word begins, so that it does not seem to be about the new one.
  useEffect(() => {
    if (begun) refuse(undefined);
  }, [begun, refuse]);
  useNewEvents(client, (events) => {
    // The dice of an earlier round may be on show, and a word of this one has no path on them.
    if (shown === latest || events.at(-1)?.type !== "found")
      showEvents({ root: root.current, client, t, enteredPath: enteredPath.current }, events);
    if (events.some((event) => event.type === "ended" || endsOwnTurn(client, event))) setPage(undefined);
    setHighlighted(undefined);
  });

  const newest = live && options.mode !== "duel" ? turn?.found.at(-1) : undefined;
  const highlightedWord = playing ? undefined : (highlighted?.word ?? newest);
  const path = playing ? wordInput.partial.path : (trace(tray, foldFor(options)(highlightedWord ?? "")) ?? []);
  // The lesson reads this to frame the next die. It is absent while the dice cannot spell the letters typed.
  const pathAttribute = begun && path.length === 0 ? undefined : path.join();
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
    <div
      ref={root}
      className={clsx("words-layout", client.mySeats.length === 0 && "watching")}
      data-path={pathAttribute}
    >
      <RoundProgress client={client} />
      <div className="words-side">
        <Scores client={client} remark={remark} />
        {remark && <Talk client={client} remark={remark} />}
      </div>
      {isTimed(options) && <Clock client={client} />}
      <div className="words-prompt">
        <Prompt
          text={isSlow ? t("play.unanswered", { count: unanswered }) : promptOf(client, t)}
          refusal={refusal}
          takesLostFocus={false}
        />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click on a die leaves the focus in the word field */}
      <div className="fit words-tray-area" onMouseDown={(event) => event.preventDefault()}>
        <DiceTray tray={tray} path={path}>
          <Grid
            main
            side={side}
            label={t("play.tray")}
            nameCell={nameCell}
            drag={playing ? wordInput.drag : undefined}
            onPick={playing ? (cell, by) => by === "keyboard" && wordInput.pick(cell) : undefined}
          >
            {null}
          </Grid>
        </DiceTray>
      </div>
      <div className="words-action">
        {playing && <WordField wordInput={wordInput} paused={client.paused} dictionary={options.language} />}
        {!playing && acting !== undefined && (
          <NextStepButton step="roll" guarded={guarded} onPress={() => send({ type: "start" })} />
        )}
        {skip && <NextStepButton step="skip" guarded={guarded} onPress={skip} />}
      </div>
      <RoundCard
        client={client}
        index={index}
        highlightedWord={highlightedWord}
        onPoint={setHighlighted}
        onPage={(next) => {
          setPage(next);
          setHighlighted(undefined);
        }}
        onEnd={playing ? () => send({ type: "end" }) : undefined}
      />
    </div>
  );
}

export function Board({ client }: MatchProps<Words>): ReactNode {
  const t = useText();
  const searchesAtOnce = client.options.mode === "duel" && !isDuelInTurns(client.options);
  const sharesScreen = searchesAtOnce && client.mySeats.length > 1 && client.acting !== undefined;
  if (!sharesScreen) return <Play client={client} />;
  return (
    <div className="card stack words-crowded">
      <p role="alert">{t("refusal.crowded")}</p>
      <a className="button primary" href="#/words">
        {t("play.changePlayers")}
      </a>
    </div>
  );
}

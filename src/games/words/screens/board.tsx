// The screen of Hidden Words during a match: the scores, the tray of dice, the word field and the round's words.

import "./board.css";
import { type ReactNode, useEffect, useState } from "react";
import { makeCellName } from "../../../kernel/grid.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { Board as Grid } from "../../../ui/board.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { COMMON_SOUNDS } from "../../../ui/sound/common-sounds.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../ui/sound/synth.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { diceOf } from "../rules/dice.ts";
import type { Words } from "../rules/index.ts";
import { foldFor } from "../rules/letters.ts";
import type { Move } from "../rules/schemas.ts";
import { roundsOf, runningTurn, seatsToPlay, type WordsEvent } from "../rules/state.ts";
import { faceName, sideOf, trace } from "../rules/tray.ts";
import { Dice } from "./art.tsx";
import { NextStepButton } from "./next-step-button.tsx";
import { type HighlightedWord, RoundCard } from "./round-card.tsx";
import { Scores } from "./scores.tsx";
import { useWordInput } from "./use-word-input.ts";
import { WordField } from "./word-field.tsx";

const SOUND_OF: Readonly<Record<WordsEvent["type"], Sound>> = {
  ready: COMMON_SOUNDS.tap,
  done: COMMON_SOUNDS.tap,
  "gave-up": COMMON_SOUNDS.tap,
  rolled: [{ wave: "noise", hz: 880, gain: 0.24, seconds: 0.36 }],
  found: [{ wave: "triangle", hz: 660, gain: 0.2, seconds: 0.25 }],
  ended: [{ wave: "triangle", hz: 440, gain: 0.24, seconds: 0.5 }],
};

function promptOf(client: MatchClient<Words>, t: Translate): string {
  const { view, options, names, acting, you, result } = client;
  if (result) return t("prompt.over");
  if (options.mode === "duel" && acting === undefined)
    return t(runningTurn(view) ? "prompt.othersSearching" : "prompt.othersReady");
  if (options.mode !== "match" && acting !== undefined && !runningTurn(view)) return t("prompt.roll");
  const seat = seatsToPlay(view)[0] ?? 0;
  if (runningTurn(view))
    return acting === undefined ? textAbout(client, seat, "prompt.searching", t) : t("prompt.find");
  if (acting === undefined) return textAbout(client, seat, "prompt.next", t);
  return seat === you ? t("prompt.ready") : t("prompt.readyNamed", { name: names[seat] });
}

function Play({ client }: MatchProps<Words>): ReactNode {
  const t = useText();
  const { view, options, acting, skip } = client;
  const [refusal, refuse] = useRefusal();
  /** The earlier round that the player has paged back to, if any. */
  const [page, setPage] = useState<number>();
  const [highlighted, setHighlighted] = useState<HighlightedWord>();
  const [rolled, setRolled] = useState<number>();
  const running = runningTurn(view);
  const playing = running !== undefined && acting !== undefined;
  const rounds = roundsOf(view);
  const latest = rounds.length - 1;
  const index = playing ? latest : Math.min(latest, page ?? latest);
  const shown = playing ? latest : Math.min(latest, highlighted?.index ?? index);
  const turn = rounds[shown]?.[0];
  const tray = turn?.tray ?? diceOf(options).map(() => "?");
  const live = running !== undefined && shown === latest;
  const side = sideOf(tray);

  function send(move: Move): void {
    if (acting === undefined) return;
    refuse(undefined);
    // A late acceptance must not clear the refusal of a word sent after it.
    void client.send(acting, move).then((answer) => answer && refuse(answer));
  }
  const wordInput = useWordInput(tray, foldFor(options), playing ? latest : undefined, (word) =>
    send({ type: "word", word }),
  );
  const begun = wordInput.partial.text !== "";
  // The last word's refusal is cleared when a new word begins, so that it does not seem to be about the new one.
  useEffect(() => {
    if (begun) refuse(undefined);
  }, [begun, refuse]);
  useNewEvents(client, (events) => {
    for (const type of new Set(events.map((event) => event.type))) playSound(SOUND_OF[type]);
    if (events.some((event) => event.type === "rolled")) setRolled(latest);
    if (events.some((event) => event.type === "ended")) setPage(undefined);
    setHighlighted(undefined);
  });

  const newest = live && options.mode !== "duel" ? turn?.found.at(-1) : undefined;
  const highlightedWord = playing ? undefined : (highlighted?.word ?? newest);
  const path = playing ? wordInput.partial.path : (trace(tray, foldFor(options)(highlightedWord ?? "")) ?? []);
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
    <div className="words-layout">
      <Scores client={client} />
      <div className="words-prompt">
        <Prompt text={promptOf(client, t)} refusal={refusal} takesLostFocus={false} />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click on a die leaves the focus in the word field */}
      <div className="fit words-tray-area" onMouseDown={(event) => event.preventDefault()}>
        <div className="words-tray">
          <Grid
            main
            side={side}
            label={t("play.tray")}
            nameCell={nameCell}
            drag={playing ? wordInput.drag : undefined}
            onPick={playing ? (cell, by) => by === "keyboard" && wordInput.pick(cell) : undefined}
          >
            <Dice key={shown} tray={tray} path={path} tumbling={rolled === shown && live && page === undefined} />
          </Grid>
        </div>
      </div>
      <div className="words-action">
        {playing && <WordField wordInput={wordInput} paused={client.paused} />}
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
  const sharesScreen = client.options.mode === "duel" && client.mySeats.length > 1 && client.acting !== undefined;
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

// What is seen and heard when something happens in Hidden Words: a roll, a word found, and the end of a turn.

import type { Translate } from "../../../../kernel/translate.ts";
import { animate, shake } from "../../../../ui/effects/animate.ts";
import { anchorOf, cellAnchor } from "../../../../ui/effects/effects-layer.ts";
import { flyPoints, showBanner } from "../../../../ui/effects/floating-text.ts";
import { burst } from "../../../../ui/effects/particles.ts";
import { vibrate, vibrateForPlayer } from "../../../../ui/effects/vibrate.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { amplified, delayed } from "../../../../ui/sound/compose.ts";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import type { Words } from "../../rules/index.ts";
import { foldFor } from "../../rules/letters.ts";
import { isDuelInTurns, pointsOf } from "../../rules/options.ts";
import { roundsOf, type WordsEvent } from "../../rules/state.ts";
import { type Path, spell, trace } from "../../rules/tray.ts";
import { isLongWord, LONG_WORD } from "../long-word.ts";
import { letterSound, SOUNDS } from "../sounds.ts";

/** The time that a word's light takes to run along its whole path, at most, and from one die to the next. */
const PATH_MS = 280;
const DIE_MS = 50;
const PRAISES = ["praise.long", "praise.longer", "praise.longest"] as const;
const SPARKS = ["#ffe27a", "#ffffff", "#ffb62e", "#ff7a45"];

interface EffectContext {
  /** The match's screen. */
  readonly root: Element | null;
  readonly client: MatchClient<Words>;
  readonly t: Translate;
  /** The dice of the last word entered here. A word may have several paths, and this is the one to light. */
  readonly enteredPath: Path;
}

const diceIn = (root: Element | null): Element[] => [...(root?.querySelectorAll(".words-dice > *") ?? [])];

function showRoll({ root, client }: EffectContext): void {
  const scatter = (): number => Math.random() * 2 - 1;
  for (const die of diceIn(root)) {
    const [x, y, turn] = [scatter() * 55, scatter() * 35 - 30, Math.sign(scatter()) * (200 + Math.random() * 160)];
    const frame = (left: number, across: number, down: number): string =>
      `translate(${x * left}%, ${y * left}%) rotate(${turn * left}deg) scale(${across}, ${down})`;
    animate(
      die,
      [
        { transform: frame(1, 1.25, 1.25) },
        { transform: frame(0.7, 1.3, 0.6), offset: 0.18 },
        { transform: frame(0.4, 0.75, 1.1), offset: 0.38 },
        { transform: frame(0.14, 0.94, 0.94), offset: 0.58, easing: "ease-out" },
        { transform: frame(-0.04, 1.1, 1.1), offset: 0.8, easing: "ease-in" },
        { transform: frame(0, 1, 1) },
      ],
      { duration: 430 + Math.random() * 230 },
    );
  }
  shake(root?.querySelector(".words-tray-frame"), { pixels: 4 });
  playSound(SOUNDS.roll);
  vibrateForPlayer(client, "light");
}

function showWord(
  { root, client, t, enteredPath }: EffectContext,
  { word, seat, turn }: WordsEvent & { type: "found" },
): void {
  const tray = roundsOf(client.view)[turn - 1]?.[0]?.tray ?? [];
  const letters = foldFor(client.options)(word);
  const path = spell(tray, enteredPath) === letters ? enteredPath : (trace(tray, letters) ?? []);
  const step = Math.min(DIE_MS, PATH_MS / path.length);
  const dice = diceIn(root);
  const middle = anchorOf(root?.querySelector(".words-dice"));
  const last = cellAnchor(root, path.at(-1) ?? 0);
  const score = anchorOf(root?.querySelector(`.words-score[data-seat="${seat}"] strong`));

  for (const [index, cell] of path.entries()) {
    const timing = { duration: 400, delay: index * step };
    const hop = { transform: "translateY(-9%) scale(1.1)", offset: 0.3 };
    animate(dice[cell], [{ transform: "none", easing: "ease-out" }, hop, { transform: "none" }], timing);
    animate(dice[cell]?.firstElementChild, [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }], timing);
  }
  flyPoints(`+${pointsOf(client.options, word)}`, last, score);

  const byPerson = !client.players[seat]?.bot;
  const isPraised = byPerson && isLongWord(word);
  const notes = path.flatMap((_, index) => delayed(letterSound(index + 7), (index * step) / 1000));
  const ending = delayed(isPraised ? SOUNDS.longWord : SOUNDS.scored, (path.length * step) / 1000);
  playSound(amplified([...amplified(notes, 0.8), ...ending], byPerson ? 1 : 0.45));
  if (client.mySeats.includes(seat)) vibrate(isPraised ? "celebration" : "light");
  if (!isPraised || !middle) return;
  const praise = PRAISES[Math.min(letters.length - LONG_WORD, PRAISES.length - 1)] ?? PRAISES[0];
  // The banner is on the tray's edge, so that the search can go on under it.
  const edge = { ...middle, y: middle.y - middle.size / 2 };
  showBanner(t(praise), edge, { fontSize: middle.size / 7 });
  burst(edge, { colours: SPARKS, shape: "star", count: 16, size: 0.085, reach: 0.6, fall: 0.2, duration: 700 });
}

function showStop({ root, t }: EffectContext): void {
  const middle = anchorOf(root?.querySelector(".words-dice"));
  showBanner(t("play.stop"), middle, { tone: "plain", fontSize: (middle?.size ?? 0) / 4.5 });
  playSound(SOUNDS.stop);
}

/** Whether the event ends this screen's turn of a duel in turns. The round itself may not end for days. */
export function endsOwnTurn({ options, mySeats }: MatchClient<Words>, { type, seat }: WordsEvent): boolean {
  return type === "done" && isDuelInTurns(options) && mySeats.includes(seat);
}

/** Shows only the last thing that happened, since skipping a bot's turn brings all its words at once. */
export function showEvents(context: EffectContext, events: readonly WordsEvent[]): void {
  const event = events.at(-1);
  if (!event) return;
  if (event.type === "rolled") showRoll(context);
  else if (event.type === "found") showWord(context, event);
  else if (event.type === "ended" || endsOwnTurn(context.client, event)) showStop(context);
  else playSound(SOUNDS.knock);
}

/** Marks one of the last seconds of a turn. `clock` is the clock's element. */
export function showTick(clock: Element | null, seconds: number): void {
  const alarm = clock?.closest(".words-layout")?.querySelector(".words-tray-alarm");
  animate(alarm, [{ opacity: seconds > 5 ? 0.35 : 0.7 }, { opacity: 0 }], { duration: 350 });
  animate(clock?.querySelector("b"), [{ scale: 1.3 }, { scale: 1 }], { duration: 250, easing: "ease-out" });
  playSound(amplified(seconds % 2 ? SOUNDS.tick : SOUNDS.tock, seconds > 5 ? 0.6 : 1));
}

// The line above the dice of Hidden Words, which says what to do next, or who is being waited for.

import type { Translate } from "../../../../kernel/translate.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { textAbout } from "../../../../ui/text-about-seat.ts";
import type { Words } from "../../rules/index.ts";
import { isDuelInTurns, isTimed } from "../../rules/options.ts";
import { roundNumber, runningTurn, seatsToPlay, visibleRounds } from "../../rules/state.ts";

/** With no clock, only the player can end a turn. The prompt says so once they have found this many words. */
const WORDS_BEFORE_REMINDER = 3;

/**
 * In a duel in turns, the last round's dice stay on show while the running round's are secret. The prompt then speaks
 * of the next board, and not of this one.
 */
function promptInTurns(client: MatchClient<Words>, t: Translate): string {
  const { view, names, acting, mySeats } = client;
  const seat = seatsToPlay(view)[0] ?? 0;
  const shown = visibleRounds(view).length;
  const showsBoard = shown === roundNumber(view);
  const board = showsBoard || shown === 0 ? "this" : "next";
  if (runningTurn(view)) {
    if (acting !== undefined) return t("prompt.find");
    return textAbout(client, seat, showsBoard ? "prompt.searching" : `prompt.inTurns.${board}.playing`, t);
  }
  if (acting === undefined) return textAbout(client, seat, `prompt.inTurns.${board}.awaited`, t);
  if (mySeats.length > 1) return t("prompt.readyNamed", { name: names[seat] });
  const previous = view.ready.at(-1);
  return previous === undefined ? t("prompt.ready") : t(`prompt.inTurns.${board}.played`, { name: names[previous] });
}

export function promptOf(client: MatchClient<Words>, t: Translate): string {
  const { view, options, names, acting, you, result } = client;
  if (result) return t("prompt.over");
  if (isDuelInTurns(options)) return promptInTurns(client, t);
  if (options.mode === "duel" && acting === undefined)
    return t(runningTurn(view) ? "prompt.othersSearching" : "prompt.othersReady");
  if (options.mode !== "match" && acting !== undefined && !runningTurn(view)) return t("prompt.roll");
  const seat = seatsToPlay(view)[0] ?? 0;
  const found = runningTurn(view)?.found.length ?? 0;
  if (acting !== undefined && !isTimed(options) && found >= WORDS_BEFORE_REMINDER) return t("prompt.findOrEnd");
  if (runningTurn(view))
    return acting === undefined ? textAbout(client, seat, "prompt.searching", t) : t("prompt.find");
  if (acting === undefined) return textAbout(client, seat, "prompt.next", t);
  return seat === you ? t("prompt.ready") : t("prompt.readyNamed", { name: names[seat] });
}

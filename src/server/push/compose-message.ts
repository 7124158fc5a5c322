// Words the notification about one match, in the language of the device that gets it.

import { findGame } from "../../catalog/games.ts";
import { loadTranslator } from "../../catalog/translator.ts";
import { type Language, type LoadTexts, namePlayers } from "../../kernel/language.ts";
import type { KeyUnder } from "../../kernel/translate.ts";
import { awaitsPlayer } from "../../protocol/awaits-player.ts";
import type { PushMessage } from "../../protocol/push-message.ts";
import type { MyMatch } from "../../protocol/responses.ts";

const pushText: LoadTexts = (language) => import(`./text/${language}.json`);

function newsOf({ challenge, yourTurn, status }: MyMatch): KeyUnder<"push"> | undefined {
  if (challenge === "received") return "challenge";
  if (yourTurn) return "yourTurn";
  return status === "over" ? "over" : undefined;
}

/** `matches` are the player's. Returns undefined if the match with this id has no news for them any more. */
export async function composeMessage(
  matches: readonly MyMatch[],
  id: string,
  language: Language,
): Promise<PushMessage | undefined> {
  const match = matches.find((one) => one.id === id && !one.collectedElsewhere);
  const game = match && findGame(match.game);
  const news = match && newsOf(match);
  if (!match || !game || !news) return undefined;
  const t = await loadTranslator(language, [game.text, pushText]);
  const others = namePlayers(match.players, t).filter((_, seat) => seat !== match.seat);
  return {
    title: t(`push.${news}`),
    body: [t("name"), ...others].join(" · "),
    game: game.id,
    match: id,
    waiting: matches.filter(awaitsPlayer).length,
  };
}

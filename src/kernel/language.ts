// The types of language files, and the two texts that every layer needs to build: players' names, and refusals.

import type { Refusal } from "./game.ts";
import type { Player } from "./player.ts";
import type { Translate } from "./translate.ts";

/** The code of an interface language, such as `fr`. It is the name of that language's files. */
export type Language = string;

/** The content of a language file. */
export type Texts = Readonly<Record<string, unknown>>;

/** The texts that all games share. A game's own file is looked in first. */
export const SHARED_TEXT = "shared";

/** Loads the file of one language from a `text` folder. */
export type LoadTexts = (language: Language) => Promise<{ readonly default: Texts }>;

export const sharedText: LoadTexts = (language) => import(`./text/${language}.json`);

/** What to call each seat. A name that several have gets its seat's number. `you` is the seat of the reader, when there is just one. */
export function namePlayers(players: readonly Player[], t: Translate, you?: number): string[] {
  const names = players.map(({ name, bot, program }, seat) => {
    if (name) return program ? t("player.program", { name }) : name;
    if (!bot) return seat === you ? t("player.you") : t("player.numbered", { number: seat + 1 });
    const alone = players.filter((player) => player.bot === bot).length === 1;
    return alone ? t(`player.bot.${bot}`) : t("player.numberedBot", { bot: t(`player.bot.${bot}`), number: seat + 1 });
  });
  const isShared = (name: string): boolean =>
    names.filter((other) => other.trim().toLowerCase() === name.trim().toLowerCase()).length > 1;
  return names.map((name, seat) =>
    seat !== you && isShared(name) ? t("player.namesake", { name, number: seat + 1 }) : name,
  );
}

/** Formats a refusal as a sentence. */
export function formatRefusal({ code, ...params }: Refusal, t: Translate): string {
  const cause = t(`refusal.${code}`, params);
  const placed = params.entry === undefined ? cause : t("refusalAtEntry", { entry: params.entry, cause });
  return params.match === undefined ? placed : t("refusalInMatch", { match: params.match, cause: placed });
}

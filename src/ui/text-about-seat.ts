import type { Seat } from "../kernel/game.ts";
import { type TextKey, type Translate, uncheckedKey } from "../kernel/translate.ts";
import type { MatchClient } from "./match-client.ts";

/**
 * Translates a sentence about a player: `key` with their `name`, or `key_you` if they are the reader, since "you" needs
 * another form of the verb.
 */
export function textAbout(
  { names, you }: Pick<MatchClient, "names" | "you">,
  seat: Seat,
  key: TextKey,
  t: Translate,
  params?: Readonly<Record<string, unknown>>,
): string {
  return t(seat === you ? uncheckedKey(`${key}_you`) : key, { ...params, name: names[seat] });
}

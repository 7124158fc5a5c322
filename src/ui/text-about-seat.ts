import type { Seat } from "../kernel/game.ts";
import type { Translate } from "../kernel/translate.ts";
import type { MatchClient } from "./match-client.ts";

/** A sentence about a player: `key` with their `name`, or `key_you` for the reader, who needs another verb. */
export function textAbout(
  { names, you }: Pick<MatchClient, "names" | "you">,
  seat: Seat,
  key: string,
  t: Translate,
  params?: Readonly<Record<string, unknown>>,
): string {
  return t(seat === you ? `${key}_you` : key, { ...params, name: names[seat] });
}

// Takes a person's name out of what others wrote in a chat.

import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";

/** Only whole words are blanked, so that the name "Al" leaves "also" alone. */
export function blankNames(text: string, names: readonly string[]): string {
  const escaped = names.filter(Boolean).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const longestFirst = escaped.sort((a, b) => b.length - a.length).join("|");
  return longestFirst ? text.replace(new RegExp(`(?<!\\p{L})(${longestFirst})(?!\\p{L})`, "giu"), "…") : text;
}

/** Blanks these names in the chats of all the player's matches. */
export async function blankInChats(db: Database, player: string, names: readonly string[]): Promise<void> {
  const lines = await db
    .selectFrom("chat_lines")
    .select(["match", "sequence", freeText(db, "text")])
    .where("match", "in", db.selectFrom("match_players").select("match").where("player", "=", player))
    .execute();
  for (const { text: before, ...key } of lines) {
    const text = blankNames(before, names);
    if (text !== before)
      await db
        .updateTable("chat_lines")
        .set({ text })
        .where((where) => where.and(key))
        .execute();
  }
}

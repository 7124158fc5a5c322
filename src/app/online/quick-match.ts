import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation, QuickMatch } from "../../protocol/requests.ts";
import { api } from "./server.ts";

/** The quick tables at which this page has wanted a seat. At any other, it only watches. */
export const soughtTables = new Set<string>();

export async function seekTable(wish: QuickMatch): Promise<Result<Invitation, Refusal>> {
  const table = await api.quick(wish);
  if (table.ok) soughtTables.add(table.value.id);
  return table;
}

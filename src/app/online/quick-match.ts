import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation, QuickMatch } from "../../protocol/requests.ts";
import { api } from "./server.ts";

/** The quick tables at which this page has wanted a seat. At any other, it only watches. */
export const requestedQuickMatches = new Set<string>();

export async function findQuickMatch(request: QuickMatch): Promise<Result<Invitation, Refusal>> {
  const reply = await api.quick(request);
  if (reply.ok) requestedQuickMatches.add(reply.value.id);
  return reply;
}

// Asks the server for a quick match, which pairs the player with whoever asks next.

import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { QuickMatch } from "../../protocol/requests.ts";
import type { Invitation } from "../../protocol/responses.ts";
import { api } from "./server.ts";

/** The ids of the quick matches in which this page has asked for a seat. In any other quick match it is a spectator. */
export const requestedQuickMatches = new Set<string>();

export async function findQuickMatch(request: QuickMatch): Promise<Result<Invitation, Refusal>> {
  const reply = await api.quick(request);
  if (reply.ok) requestedQuickMatches.add(reply.value.id);
  return reply;
}

import type { MyMatch } from "../../protocol/responses.ts";
import { createStore } from "../../ui/store.ts";

/** The online matches in which someone waits for the player, the latest first. The tab's title and the games' cards show them. */
export const awaitingMatches = createStore<readonly MyMatch[]>([]);

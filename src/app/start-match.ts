import { navigate } from "wouter/use-hash-location";
import type { Rules } from "../kernel/game.ts";
import { newRecord, type Setup } from "../kernel/record.ts";
import { ADDRESS } from "./addresses.ts";
import { holdUnsaved } from "./storage/unsaved.ts";

/** Takes the place of the current page in the browser's history, so that Back does not start another match. */
export function startMatch(rules: Rules, setup: Setup, replace = true): void {
  const record = newRecord(setup, rules.version);
  holdUnsaved(record);
  navigate(ADDRESS.match(record.game, record.id), { replace });
}

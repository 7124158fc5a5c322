import { addMatches } from "./matches.ts";
import { openMatch } from "./open-match.ts";
import { toSavedMatch } from "./summary.ts";

/**
 * Recomputes the stored results of these finished matches by replaying them (see `needsCorrection`). A match that
 * cannot be opened is left as it is.
 */
export async function correctResults(ids: readonly string[]): Promise<void> {
  const opened = await Promise.all(ids.map((id) => openMatch(id)));
  const corrected = opened.flatMap((one) => {
    if (!one.ok) return [];
    const { match, metadata, storedLength } = one.value;
    return [{ ...toSavedMatch(match.record, match, metadata), storedLength }];
  });
  if (corrected.length > 0) await addMatches(corrected);
}

// Opens a match for a replay or a review, from the saved matches or from the server.

import type { Manifest } from "../../games/manifest.ts";
import { fail, ok } from "../../kernel/result.ts";
import { fetchMatch } from "../online/save-finished.ts";
import { readMatch } from "../saved/storage/matches.ts";
import { openMatch } from "../saved/storage/open-match.ts";
import { loadModule } from "../shell/lazy-module.ts";

async function openFromServer(id: string, game: string): ReturnType<typeof openMatch> {
  const match = await fetchMatch(id);
  if (!match.ok) return match;
  if (match.value.record.game !== game) return fail({ code: "no-such-online-match" });
  // Only this browser's copy knows which seat was played from here.
  const onlineSeat = (await readMatch(id))?.summary.onlineSeat;
  return ok({
    match: match.value,
    metadata: { clock: match.value.elapsed, touched: Date.now(), onlineSeat },
    storedLength: 0,
  });
}

export interface WatchProps {
  readonly game: Manifest;
  readonly id: string;
  /** The match is read from the server, and not from this browser. */
  readonly online?: boolean;
}

/** Opens the match, and loads the game's screens and narrator in parallel. */
export async function openToWatch({ game, id, online }: WatchProps): ReturnType<typeof openMatch> {
  const [opened] = await Promise.all([
    (online ? openFromServer : openMatch)(id, game.id),
    loadModule(game.screens),
    loadModule(game.narrator),
  ]);
  return opened;
}

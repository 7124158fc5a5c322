import { type ReactNode, useCallback } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { fail, ok } from "../../kernel/result.ts";
import { ADDRESS } from "../addresses.ts";
import { type ReplaySitting, ReplayView, sitAtReplay } from "../match/replay-view.tsx";
import { type Preparation, useSitting } from "../match/use-sitting.tsx";
import { fetchMatch } from "../online/collect.ts";
import { openMatch } from "../storage/open-match.ts";
import { loadPart } from "../use-part.ts";

async function openFromServer(id: string, game: string): ReturnType<typeof openMatch> {
  const match = await fetchMatch(id);
  if (!match.ok) return match;
  if (match.value.record.game !== game) return fail({ code: "no-such-online-match" });
  return ok({ match: match.value, notes: { clock: match.value.elapsed, touched: Date.now() }, written: 0 });
}

async function prepare(game: Manifest, id: string, online: boolean): ReturnType<Preparation<ReplaySitting>> {
  const open = online ? openFromServer : openMatch;
  const [opened, screens] = await Promise.all([open(id, game.id), loadPart(game.screens), loadPart(game.story)]);
  return opened.ok ? ok(() => sitAtReplay(opened.value, screens.default)) : opened;
}

interface ReplayPageProps {
  readonly game: Manifest;
  readonly id: string;
  /** The server holds the match, and not this browser. */
  readonly online?: boolean;
}

export default function ReplayPage({ game, id, online = false }: ReplayPageProps): ReactNode {
  const { sitting, instead } = useSitting(useCallback(() => prepare(game, id, online), [game, id, online]));
  const address = (online ? ADDRESS.online : ADDRESS.match)(game.id, id);
  return sitting ? <ReplayView game={game} address={address} {...sitting} /> : instead;
}

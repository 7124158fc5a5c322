import { type ReactNode, useCallback } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { ok } from "../../kernel/result.ts";
import { type ReplaySitting, ReplayView, sitAtReplay } from "../match/replay-view.tsx";
import { type Preparation, useSitting } from "../match/use-sitting.tsx";
import { openMatch } from "../storage/open-match.ts";
import { loadPart } from "../use-part.ts";

async function prepare(game: Manifest, id: string): ReturnType<Preparation<ReplaySitting>> {
  const [opened, screens] = await Promise.all([openMatch(id, game.id), loadPart(game.screens), loadPart(game.story)]);
  return opened.ok ? ok(() => sitAtReplay(opened.value, screens.default)) : opened;
}

export default function ReplayPage({ game, id }: { readonly game: Manifest; readonly id: string }): ReactNode {
  const { sitting, instead } = useSitting(useCallback(() => prepare(game, id), [game, id]));
  return sitting ? <ReplayView game={game} {...sitting} /> : instead;
}

import { type ReactNode, useCallback } from "react";
import { ok } from "../../kernel/result.ts";
import { useSitting } from "../match/use-match-session.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { loadPart } from "../shell/lazy-module.ts";
import { openToWatch, type WatchProps } from "./open-to-watch.ts";
import { ReplayView, sitAtReplay } from "./replay-view.tsx";

export default function ReplayPage({ game, id, online }: WatchProps): ReactNode {
  const { sitting, instead } = useSitting(
    useCallback(async () => {
      const [opened, screens] = await Promise.all([openToWatch({ game, id, online }), loadPart(game.screens)]);
      return opened.ok ? ok(() => sitAtReplay(opened.value, screens.default)) : opened;
    }, [game, id, online]),
  );
  const address = (online ? ADDRESS.online : ADDRESS.match)(game.id, id);
  return sitting ? <ReplayView game={game} address={address} {...sitting} /> : instead;
}

import { type ReactNode, useCallback } from "react";
import { ok } from "../../kernel/result.ts";
import { ADDRESS } from "../addresses.ts";
import { openToWatch, type WatchProps } from "../match/open-anywhere.ts";
import { ReplayView, sitAtReplay } from "../match/replay-view.tsx";
import { useSitting } from "../match/use-sitting.tsx";
import { loadPart } from "../use-part.ts";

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

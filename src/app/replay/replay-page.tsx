// The replay page: loads a match and shows it in a `ReplayView`.

import { type ReactNode, useCallback } from "react";
import { ok } from "../../kernel/result.ts";
import { useMatchSession } from "../match/use-match-session.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { openToWatch, type WatchProps } from "./open-to-watch.ts";
import { createReplaySession, ReplayView } from "./replay-view.tsx";

export default function ReplayPage({ game, id, online }: WatchProps): ReactNode {
  const { session, fallback } = useMatchSession(
    useCallback(async () => {
      const opened = await openToWatch({ game, id, online });
      return opened.ok ? ok(() => createReplaySession(opened.value)) : opened;
    }, [game, id, online]),
  );
  const address = (online ? ADDRESS.online : ADDRESS.match)(game.id, id);
  return session ? <ReplayView game={game} address={address} {...session} /> : fallback;
}

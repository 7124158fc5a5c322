// Polls the player's matches on every page, and passes on those that wait for them to the pages and the app's badge.

import { useEffect } from "react";
import { awaitsPlayer } from "../../protocol/awaits-player.ts";
import type { MyMatch } from "../../protocol/responses.ts";
import { useStore } from "../../ui/store.ts";
import { awaitingMatches } from "../shell/awaiting-matches.ts";
import { shownLanguage } from "../shell/language.ts";
import { useServer } from "./server.ts";
import { useMyMatches } from "./use-my-matches.ts";

function publish(matches: readonly MyMatch[]): void {
  awaitingMatches.set(matches);
  // Only some browsers have badges, and only for an installed app.
  navigator.setAppBadge?.(matches.length).catch(() => undefined);
}

export default function TurnWatcher(): null {
  const matches = useMyMatches({ poll: true });
  const isOnline = useServer()?.online;
  const language = useStore(shownLanguage);
  useEffect(() => publish(matches.filter(awaitsPlayer)), [matches]);
  useEffect(() => () => publish([]), []);
  useEffect(() => {
    // The browser may have changed the subscription's address, and the player the language.
    if (isOnline && globalThis.Notification?.permission === "granted")
      import("./push.ts").then(({ renewPush }) => renewPush(language)).catch(() => undefined);
  }, [isOnline, language]);
  return null;
}

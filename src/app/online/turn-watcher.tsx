// Shows how many matches wait for the player in the tab's title and on the app's icon, whatever the page.

import { useEffect } from "react";
import { awaitsPlayer } from "../../protocol/awaits-player.ts";
import { useStore } from "../../ui/store.ts";
import { shownLanguage } from "../shell/language.ts";
import { waitingCount } from "../shell/waiting-count.ts";
import { useServer } from "./server.ts";
import { useMyMatches } from "./use-my-matches.ts";

function showCount(count: number): void {
  waitingCount.set(count);
  // Only some browsers have badges, and only for an installed app.
  navigator.setAppBadge?.(count).catch(() => undefined);
}

export default function TurnWatcher(): null {
  const count = useMyMatches({ poll: true }).filter(awaitsPlayer).length;
  const isOnline = useServer()?.online;
  const language = useStore(shownLanguage);
  useEffect(() => showCount(count), [count]);
  useEffect(() => () => showCount(0), []);
  useEffect(() => {
    // The browser may have changed the subscription's address, and the player the language.
    if (isOnline && globalThis.Notification?.permission === "granted")
      import("./push.ts").then(({ renewPush }) => renewPush(language)).catch(() => undefined);
  }, [isOnline, language]);
  return null;
}

// The banner over a match against a bot, while the player keeps their place in a quick match.

import hourglass from "game-icon:hourglass";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { Banner } from "./banner.tsx";

/** Set while the player's place is kept. Aborting it gives the place up. */
export const backgroundSearch = createStore<AbortController | undefined>(undefined);

export function BackgroundSearchBanner(): ReactNode {
  const t = useText();
  const search = useStore(backgroundSearch);
  return (
    search && (
      <Banner icon={hourglass} text={t("online.seeking")}>
        <Button onClick={() => search.abort()}>{t("online.stopSearching")}</Button>
      </Banner>
    )
  );
}

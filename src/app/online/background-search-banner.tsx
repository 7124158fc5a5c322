// The banner over a match against a bot, while the player keeps their place in a quick match.

import hourglass from "game-icon:hourglass";
import { type ReactNode, useEffect } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { backgroundSearch, rememberedSearch } from "./background-search.ts";
import { Banner } from "./banner.tsx";

export function BackgroundSearchBanner({ game }: { readonly game: string }): ReactNode {
  const t = useText();
  const search = useStore(backgroundSearch);
  useEffect(() => {
    const id = rememberedSearch(game);
    if (id)
      import("./search-in-background.ts")
        .then(({ searchInBackground }) => searchInBackground(game, id))
        .catch(() => undefined);
  }, [game]);
  return (
    search && (
      <Banner icon={hourglass} text={t("online.seeking")}>
        <Button onClick={() => search.abort()}>{t("online.stopSearching")}</Button>
      </Banner>
    )
  );
}

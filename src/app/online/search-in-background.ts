// Keeps the player's seat in a quick match through a connection of its own, while they play a bot.

import { navigate } from "wouter/use-hash-location";
import { Connection } from "../../protocol/connection.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { backgroundSearch, rememberSearch } from "./background-search.ts";
import { ownName, ownToken, wantsRated } from "./identity.ts";
import { requestedQuickMatches } from "./quick-match.ts";
import { api } from "./server.ts";

/** It lasts while the player stays in local matches of this game, and brings them back when the quick match starts. */
export function searchInBackground(game: string, id: string): void {
  if (backgroundSearch.get()) return;
  const search = new AbortController();
  requestedQuickMatches.add(id);
  const connection = new Connection({
    api,
    match: id,
    token: ownToken(),
    onChange({ status, seating, play }) {
      if (status === "refused") search.abort();
      else if (play) navigate(ADDRESS.online(game, id));
      else if (status === "connected" && seating?.you === undefined)
        void connection.send({ type: "sit", name: ownName(), rated: wantsRated() });
    },
  });
  addEventListener(
    "hashchange",
    () => location.hash.startsWith(`#${ADDRESS.match(game, "")}`) || search.abort(),
    search,
  );
  search.signal.addEventListener("abort", () => {
    connection.close();
    backgroundSearch.set(undefined);
    rememberSearch(game, undefined);
  });
  backgroundSearch.set(search);
  rememberSearch(game, id);
}

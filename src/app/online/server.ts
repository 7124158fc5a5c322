import { useEffect, useState } from "react";
import { Api } from "../../protocol/api.ts";
import type { ServerInfo } from "../../protocol/requests.ts";
import { createStore, useSource } from "../../ui/store.ts";

const LOOK_AGAIN_MS = 2000;

export const api = new Api(location.href);

const server = createStore<ServerInfo | undefined>(undefined);
let asking = false;

async function look(): Promise<void> {
  if (!navigator.onLine) return server.set({ online: false });
  if (asking || server.get()?.online) return;
  asking = true;
  const info = await api.info();
  asking = false;
  server.set(info.ok && info.value?.online === true ? info.value : { online: false });
}

addEventListener("online", look);
addEventListener("offline", look);

/** Whether this site has a server that can be reached. Nothing until that is known. */
export function useServer(): ServerInfo | undefined {
  useEffect(() => {
    if (!server.get()) void look();
  }, []);
  return useSource(server);
}

/** For a page that is nothing without the server: it looks until it finds it, and then stays through any outage. */
export function useAwaitedServer(): boolean | undefined {
  const online = useServer()?.online;
  const [found, setFound] = useState(false);
  if (online && !found) setFound(true);
  useEffect(() => {
    const timer = found ? undefined : setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [found]);
  return found || online;
}

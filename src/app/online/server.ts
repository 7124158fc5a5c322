import { useEffect, useState } from "react";
import { Api } from "../../protocol/api.ts";
import type { ServerInfo } from "../../protocol/requests.ts";
import { createStore, useSource } from "../../ui/store.ts";

const LOOK_AGAIN_MS = 2000;

export const api = new Api(location.href);

const server = createStore<ServerInfo | undefined>(undefined);
let asking = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Asks until there is an answer. A static host's "no server" is one, and a server that is down gives none. */
async function look(): Promise<void> {
  clearTimeout(retry);
  if (!navigator.onLine) return server.set({ online: false });
  if (asking || server.get()?.online) return;
  asking = true;
  const info = await api.info();
  asking = false;
  if (info.ok && info.value?.online === true) return server.set(info.value);
  if (!server.get()) server.set({ online: false });
  if (!(info.ok && info.value?.online === false) && !document.hidden) retry = setTimeout(look, LOOK_AGAIN_MS);
}

for (const type of ["online", "offline", "visibilitychange"]) addEventListener(type, look);

/** Whether this site has a server that can be reached. Nothing until that is known. */
export function useServer(): ServerInfo | undefined {
  useEffect(() => {
    if (!server.get()) void look();
  }, []);
  return useSource(server);
}

/** For a page that is nothing without the server: once it has found it, it stays through any outage. */
export function useAwaitedServer(): boolean | undefined {
  const online = useServer()?.online;
  const [found, setFound] = useState(false);
  if (online && !found) setFound(true);
  return found || online;
}

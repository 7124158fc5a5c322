// The service worker, which caches the whole site so that it works offline. `shell/offline.ts` registers it.

import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

interface ExtendableEvent {
  readonly data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The members of a service worker's global scope that are used here. The full types clash with the DOM's. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<{ readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "activate" | "message", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// An unreachable server is not an error, since the site works without it. The empty reply makes the page ask again.
self.addEventListener("fetch", (event) => {
  if (event.request.url === `${self.registration.scope}server.json`)
    event.respondWith(fetch(event.request).catch(() => new Response("{}")));
});

// Taking control at once makes the first visit work offline too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/**
 * Activates this release if only one tab is open. Activation deletes the old release's files, which a match in another
 * tab may still need.
 */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});

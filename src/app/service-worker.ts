import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

interface ExtendableEvent {
  readonly data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The little that is used of a service worker's scope, whose full types clash with the page's. */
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

// A server that cannot be reached is no fault: the site works on without it. The empty answer has the page ask again.
self.addEventListener("fetch", (event) => {
  if (event.request.url === `${self.registration.scope}server.json`)
    event.respondWith(fetch(event.request).catch(() => new Response("{}")));
});

// The first visit then works offline too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old release's files, which a match in another tab may still need. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});

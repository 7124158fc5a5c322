// The service worker, which caches the whole site so that it works offline, and shows the notifications that the
// server pushes. `shell/offline.ts` registers it.

import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import type { PushMessage } from "../protocol/push-message.ts";
import { ADDRESS } from "./shell/addresses.ts";

interface ExtendableEvent {
  readonly data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

interface PushEvent extends ExtendableEvent {
  readonly data: { json(): PushMessage };
}

interface NotificationEvent extends ExtendableEvent {
  readonly notification: Notification;
}

interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
}

/** The members of a service worker's global scope that are used here. The full types clash with the DOM's. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: Pick<ServiceWorkerRegistration, "scope" | "showNotification">;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "activate" | "message", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(type: "push", listener: (event: PushEvent) => void): void;
  addEventListener(type: "notificationclick", listener: (event: NotificationEvent) => void): void;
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

// A browser ends the subscription of a site whose pushes show nothing, so every push is shown.
self.addEventListener("push", (event) => {
  const { title, body, game, match, waiting } = event.data.json();
  const data = `${self.registration.scope}#${ADDRESS.online(game, match)}`;
  // A notification replaces the earlier one that has its tag.
  const shown = self.registration.showNotification(title, { body, data, tag: match, icon: "icon-192.png" });
  event.waitUntil(Promise.allSettled([shown, navigator.setAppBadge?.(waiting)]));
});

/** A tab that shows something else is left alone, since a match may be under way in it. */
async function showPage(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});

// The address of the page on screen. It follows the browser's once the next page has loaded, so that no page is blank.

import { navigate } from "wouter/use-hash-location";
import { createStore, type ReadonlyStore, useStore } from "../ui/store.ts";
import { pageAt } from "./routes.tsx";
import { currentAddress } from "./shell/addresses.ts";
import { isSettled } from "./shell/lazy-module.ts";

const store = createStore({ address: currentAddress(), isLeaving: false });

/** `isLeaving` is true while the next page is loading. */
export const shownAddress: ReadonlyStore<ReturnType<typeof store.get>> = store;

async function showCurrentAddress(): Promise<void> {
  const address = currentAddress();
  const loads = pageAt(address).load();
  if (loads.every(isSettled)) return store.set({ address, isLeaving: false });
  store.set({ ...store.get(), isLeaving: true });
  // A page that failed to load is shown too, and then reports its error.
  await Promise.allSettled(loads);
  // The address or the language may have changed meanwhile.
  return showCurrentAddress();
}

/** Resolves once the first page has loaded. */
export function followAddress(): Promise<void> {
  addEventListener("hashchange", showCurrentAddress);
  return showCurrentAddress();
}

/** The location hook of the site's router. */
export const useShownAddress = Object.assign((): [string, typeof navigate] => [useStore(store).address, navigate], {
  hrefs: (address: string) => `#${address}`,
});

// Loads lazily imported modules, such as a page or a game's rules, for use with Suspense.

import { use } from "react";

export type Loader<Export> = () => Promise<{ readonly default: Export }>;

const loading = new WeakMap<object, Promise<{ readonly default: unknown }>>();

/** Records a promise's outcome on it, where `use` looks. Otherwise `use` suspends once, even if the promise has settled. */
export function withStatus<Value>(promise: Promise<Value>): Promise<Value> {
  promise.then(
    (value) => Object.assign(promise, { status: "fulfilled", value }),
    (reason: unknown) => Object.assign(promise, { status: "rejected", reason }),
  );
  return promise;
}

/** Whether a promise from `withStatus` has been fulfilled or rejected. */
export function isSettled(promise: Promise<unknown>): boolean {
  return "value" in promise || "reason" in promise;
}

/** Starts to load a module, or returns the promise of the load that has already started. */
export function loadModule<Export>(loader: Loader<Export>): Promise<{ readonly default: Export }> {
  if (!loading.has(loader)) loading.set(loader, withStatus(loader()));
  return loading.get(loader) as ReturnType<Loader<Export>>;
}

/** Returns the module's default export, and suspends until it has loaded. */
export function useLazyModule<Export>(loader: Loader<Export>): Export {
  return use(loadModule(loader)).default;
}

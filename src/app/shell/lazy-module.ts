// Loads the lazily imported parts of a game (its rules, screens, narrator or picture), for use with React's Suspense.

import { use } from "react";

type Loader<Export> = () => Promise<{ readonly default: Export }>;

const loading = new WeakMap<object, Promise<{ readonly default: unknown }>>();

/** Starts to load a module, or returns the promise of the load that has already started. */
export function loadModule<Export>(loader: Loader<Export>): Promise<{ readonly default: Export }> {
  if (!loading.has(loader)) {
    const promise = loader();
    // React reads `status` and `value`. Without them it shows a fallback for 300 ms, even for a loaded module.
    promise.then((value) => Object.assign(promise, { status: "fulfilled", value })).catch(() => undefined);
    loading.set(loader, promise);
  }
  return loading.get(loader) as ReturnType<Loader<Export>>;
}

/** Returns the module's default export, and suspends until it has loaded. */
export function useLazyModule<Export>(loader: Loader<Export>): Export {
  return use(loadModule(loader)).default;
}

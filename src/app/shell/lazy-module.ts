import { use } from "react";

type Loader<Export> = () => Promise<{ readonly default: Export }>;

const loading = new WeakMap<object, Promise<{ readonly default: unknown }>>();

/** Starts to load a lazy part of a game, once. */
export function loadModule<Export>(loader: Loader<Export>): Promise<{ readonly default: Export }> {
  if (!loading.has(loader)) {
    const promise = loader();
    // React reads these. Without them it shows a fallback, for 300 ms, even for a part that has loaded.
    promise.then((value) => Object.assign(promise, { status: "fulfilled", value })).catch(() => undefined);
    loading.set(loader, promise);
  }
  return loading.get(loader) as ReturnType<Loader<Export>>;
}

/** Suspends until the part has loaded. */
export function useLazyModule<Export>(loader: Loader<Export>): Export {
  return use(loadModule(loader)).default;
}

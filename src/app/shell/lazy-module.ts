import { use } from "react";

type Loader<Part> = () => Promise<{ readonly default: Part }>;

const loading = new WeakMap<object, Promise<{ readonly default: unknown }>>();

/** Starts to load a lazy part of a game, once. */
export function loadPart<Part>(loader: Loader<Part>): Promise<{ readonly default: Part }> {
  if (!loading.has(loader)) {
    const part = loader();
    // React reads these. Without them it shows a fallback, for 300 ms, even for a part that has loaded.
    part.then((value) => Object.assign(part, { status: "fulfilled", value })).catch(() => undefined);
    loading.set(loader, part);
  }
  return loading.get(loader) as ReturnType<Loader<Part>>;
}

/** Suspends until the part has loaded. */
export function usePart<Part>(loader: Loader<Part>): Part {
  return use(loadPart(loader)).default;
}

import { use } from "react";

type Loader<Part> = () => Promise<{ readonly default: Part }>;

const loading = new WeakMap<object, Promise<{ readonly default: unknown }>>();

/** Starts to load a lazy part of a game, once. */
export function loadPart<Part>(loader: Loader<Part>): Promise<{ readonly default: Part }> {
  if (!loading.has(loader)) loading.set(loader, loader());
  return loading.get(loader) as ReturnType<Loader<Part>>;
}

/** Suspends until the part has loaded. */
export function usePart<Part>(loader: Loader<Part>): Part {
  return use(loadPart(loader)).default;
}

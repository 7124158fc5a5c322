import { type ComponentType, lazy } from "react";

/** React's `lazy`, for a component that the page can do without: if its code cannot be fetched, it shows nothing. */
export function lazyExtra(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(() => load().catch(() => ({ default: () => null })));
}

// A minimal observable store, for state that lives outside React, and the hook that subscribes to one.

import { useSyncExternalStore } from "react";

/** `get` returns the same object until the value changes. */
export interface ReadonlyStore<Value> {
  readonly get: () => Value;
  readonly subscribe: (listener: () => void) => () => void;
}

export interface Store<Value> extends ReadonlyStore<Value> {
  readonly set: (value: Value) => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<Value>(source: ReadonlyStore<Value>): Value {
  return useSyncExternalStore(source.subscribe, source.get);
}

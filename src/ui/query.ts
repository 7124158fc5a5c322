// The site's one way to load, cache and refresh data, from the server or from IndexedDB: TanStack Query.
// The site has one query client, so it needs no React provider.

import {
  focusManager,
  notifyManager,
  QueryClient,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery as useQueryWithClient,
} from "@tanstack/react-query";

/** By default a query runs once when its component mounts, and an error goes to the error page. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // IndexedDB and the service worker answer offline too, where the library would pause the query.
      networkMode: "always",
      // `Api` and the database each retry in their own way.
      retry: false,
      refetchOnWindowFocus: false,
      // Results can be large, such as thousands of saved matches: they are neither compared nor held once unused.
      structuralSharing: false,
      gcTime: 0,
      throwOnError: true,
    },
  },
});

// The default is a timer, which a browser delays in a background tab.
notifyManager.setScheduler(queueMicrotask);

// The default is `visibilitychange` alone, which misses a switch between two windows that are both visible.
focusManager.setEventListener((onFocus) => {
  const listening = new AbortController();
  for (const type of ["focus", "visibilitychange"]) addEventListener(type, () => onFocus(), listening);
  return () => listening.abort();
});

queryClient.mount();

/** TanStack's `useQuery`, bound to the site's client. */
export function useQuery<Data>(options: UseQueryOptions<Data>): UseQueryResult<Data> {
  return useQueryWithClient(options, queryClient);
}

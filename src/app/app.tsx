// The root component: the page at the current address, and what outlives any one page.

import { type ReactNode, Suspense, use, useLayoutEffect, useMemo } from "react";
import { Router, useLocation } from "wouter";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { useStore } from "../ui/store.ts";
import { identity } from "./online/identity.ts";
import { type PageAtAddress, pageAt } from "./routes.tsx";
import { FileDrop } from "./saved/files/file-drop.tsx";
import { Loading, UnexpectedError } from "./shell/error-pages.tsx";
import { GameProvider } from "./shell/game-provider.tsx";
import { lazyExtra } from "./shell/lazy-extra.ts";
import { shownAddress, useShownAddress } from "./shown-address.ts";

const TurnWatcher = lazyExtra(() => import("./online/turn-watcher.tsx"));

function LoadedPage({ page }: { readonly page: PageAtAddress }): ReactNode {
  for (const load of page.load()) use(load);
  return page.render();
}

function CurrentPage(): ReactNode {
  const [address] = useLocation();
  const page = useMemo(() => pageAt(address), [address]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useLayoutEffect(() => {
    // This is done on leaving a page, so that the home page stays where the player scrolled its prerendered copy.
    return () => scrollTo(0, 0);
  }, [address]);
  return (
    <GameProvider game={page.game}>
      <ErrorBoundary key={address} fallback={<UnexpectedError />}>
        <Suspense fallback={<Loading />}>
          <LoadedPage page={page} />
        </Suspense>
      </ErrorBoundary>
      <FileDrop />
    </GameProvider>
  );
}

/** The progress bar that shows while the next page is loading. */
function NavigationProgress(): ReactNode {
  return useStore(shownAddress).isLeaving && <div className="navigation-progress" />;
}

export function App(): ReactNode {
  const { hasToken } = useStore(identity);
  return (
    <Router hook={useShownAddress}>
      <CurrentPage />
      <Suspense>{hasToken && <TurnWatcher />}</Suspense>
      <NavigationProgress />
    </Router>
  );
}

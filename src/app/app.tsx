// The root component: the routes from each `#/` address to its page. Every page but the home page is loaded lazily.

import { lazy, type ReactNode, Suspense, useDeferredValue, useEffect } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { games } from "../catalog/games.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { useStore } from "../ui/store.ts";
import { HomePage } from "./home/home-page.tsx";
import { identity } from "./online/identity.ts";
import { FileDrop } from "./saved/files/file-drop.tsx";
import { ADDRESS } from "./shell/addresses.ts";
import { Loading, NotFound, UnexpectedError } from "./shell/error-pages.tsx";
import { GameProvider } from "./shell/game-provider.tsx";
import { GameTexts } from "./shell/language.ts";
import { lazyExtra } from "./shell/lazy-extra.ts";
import { loadModule } from "./shell/lazy-module.ts";

const CreditsPage = lazy(() => import("./home/credits-page.tsx"));
const RulesPage = lazy(() => import("./help/rules-page.tsx"));
const GamePage = lazy(() => import("./game/game-page.tsx"));
const LadderPage = lazy(() => import("./ladder/ladder-page.tsx"));
const StartStepPage = lazy(() => import("./ladder/start-step-page.tsx"));
const LessonPage = lazy(() => import("./lesson/lesson-page.tsx"));
const SetupPage = lazy(() => import("./setup/setup-page.tsx"));
const QuickStartPage = lazy(() => import("./setup/quick-start-page.tsx"));
const DailyPage = lazy(() => import("./daily/daily-page.tsx"));
const LocalMatchPage = lazy(() => import("./match/local-match-page.tsx"));
const OnlineMatchPage = lazy(() => import("./online/online-match-page.tsx"));
const ReplayPage = lazy(() => import("./replay/replay-page.tsx"));
const ReviewPage = lazy(() => import("./replay/review-page.tsx"));
const GameExtraPage = lazy(() => import("./setup/game-extra-page.tsx"));
const SavedMatchesPage = lazy(() => import("./saved/saved-matches-page.tsx"));
const ProfilePage = lazy(() => import("./profile/profile-page.tsx"));
const LinkDevicePage = lazy(() => import("./profile/link-device-page.tsx"));
const PrivacyPage = lazy(() => import("./profile/privacy-page.tsx"));
const JoinPage = lazy(() => import("./online/join-page.tsx"));
const EventPages = lazy(() => import("./events/event-pages.tsx"));
const TurnWatcher = lazyExtra(() => import("./online/turn-watcher.tsx"));
const ScoresPage = lazy(() => import("./scores/scores-page.tsx"));

function Pages(): ReactNode {
  const [address] = useLocation();
  const game = games.find(({ id }) => address.split("/")[1] === id);
  // The game's code is fetched in parallel with the page's own, and not after it.
  if (game)
    for (const loader of [game.rules, game.screens, game.narrator, game.ladder, ...Object.values(game.lessons)])
      void loadModule<unknown>(loader);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => {
    scrollTo(0, 0);
  }, [address]);
  return (
    <GameProvider game={game}>
      <Suspense fallback={<Loading />}>
        <ErrorBoundary key={address} fallback={<UnexpectedError />}>
          {address !== ADDRESS.home && <GameTexts />}
          {game ? (
            <Switch>
              <Route path={ADDRESS.game(game.id)}>
                <GamePage game={game} />
              </Route>
              <Route path={ADDRESS.ladder(game.id)}>
                <LadderPage game={game} />
              </Route>
              <Route path={ADDRESS.nextStep(game.id)}>
                <StartStepPage game={game} />
              </Route>
              <Route<{ id: string }> path={ADDRESS.step(game.id, ":id")}>
                {({ id }) => <StartStepPage game={game} id={id} />}
              </Route>
              {Object.keys(game.lessons).map((id) => (
                <Route key={id} path={ADDRESS.lesson(game.id, id)}>
                  <LessonPage game={game} id={id} />
                </Route>
              ))}
              <Route<{ id: string }> path={ADDRESS.quickStartOf(game.id, ":id")}>
                {({ id }) => <QuickStartPage game={game} id={id} />}
              </Route>
              <Route path={ADDRESS.setup(game.id)}>
                <SetupPage game={game} />
              </Route>
              <Route path={ADDRESS.rules(game.id)}>
                <RulesPage game={game} />
              </Route>
              <Route path={ADDRESS.quickStart(game.id)}>
                <QuickStartPage game={game} />
              </Route>
              <Route path={ADDRESS.daily(game.id)}>
                <DailyPage game={game} />
              </Route>
              <Route<{ id: string }> path={ADDRESS.match(game.id, ":id")}>
                {({ id }) => <LocalMatchPage game={game} id={id} />}
              </Route>
              <Route<{ id: string }> path={ADDRESS.replay(game.id, ":id")}>
                {({ id }) => <ReplayPage game={game} id={id} />}
              </Route>
              <Route path={ADDRESS.playOnline(game.id)}>
                <SetupPage game={game} online />
              </Route>
              <Route<{ id: string }> path={ADDRESS.online(game.id, ":id")}>
                {({ id }) => <OnlineMatchPage game={game} id={id} />}
              </Route>
              <Route<{ id: string }> path={ADDRESS.serverReplay(game.id, ":id")}>
                {({ id }) => <ReplayPage game={game} id={id} online />}
              </Route>
              <Route<{ id: string }> path={ADDRESS.review(ADDRESS.match(game.id, ":id"))}>
                {({ id }) => <ReviewPage game={game} id={id} />}
              </Route>
              <Route<{ id: string }> path={ADDRESS.review(ADDRESS.online(game.id, ":id"))}>
                {({ id }) => <ReviewPage game={game} id={id} online />}
              </Route>
              <Route path={ADDRESS.scores(game.id)}>
                <ScoresPage game={game} />
              </Route>
              <Route<{ name: string }> path={ADDRESS.extraPage(game.id, ":name")}>
                {({ name }) => <GameExtraPage game={game} name={name} />}
              </Route>
              <NotFound />
            </Switch>
          ) : (
            <Switch>
              <Route path={ADDRESS.home}>
                <HomePage />
              </Route>
              <Route path={ADDRESS.savedMatches}>
                <SavedMatchesPage />
              </Route>
              <Route path={ADDRESS.allScores}>
                <ScoresPage />
              </Route>
              <Route path={ADDRESS.profile}>
                <ProfilePage />
              </Route>
              <Route<{ code: string }> path={ADDRESS.linkDevice(":code")}>
                {({ code }) => <LinkDevicePage code={code} />}
              </Route>
              <Route path={`${ADDRESS.events}/*?`}>
                <EventPages />
              </Route>
              <Route path={ADDRESS.join}>
                <JoinPage />
              </Route>
              <Route path={ADDRESS.privacy}>
                <PrivacyPage />
              </Route>
              <Route path={ADDRESS.credits}>
                <CreditsPage />
              </Route>
              <NotFound />
            </Switch>
          )}
        </ErrorBoundary>
      </Suspense>
      <FileDrop />
    </GameProvider>
  );
}

/**
 * The address of the page on screen, which stays until the next page has loaded. React would otherwise show a fallback
 * for at least 300 ms, however quick the load.
 */
const useShownAddress = Object.assign(
  (): ReturnType<typeof useHashLocation> => {
    const [address, navigate] = useHashLocation();
    return [useDeferredValue(address), navigate];
  },
  { hrefs: (address: string) => `#${address}` },
);

/** The progress bar that shows while the next page is loading. */
function NavigationProgress(): ReactNode {
  return useHashLocation()[0] !== useShownAddress()[0] && <div className="navigation-progress" />;
}

export function App(): ReactNode {
  const { hasToken } = useStore(identity);
  return (
    <Router hook={useShownAddress}>
      <Pages />
      <Suspense>{hasToken && <TurnWatcher />}</Suspense>
      <NavigationProgress />
    </Router>
  );
}

// The page of each `#/` address, and what it must load. Every page but the home page is loaded lazily.

import type { ComponentType, ReactNode } from "react";
import { parse } from "regexparam";
import { matchRoute } from "wouter";
import { findGame, games } from "../catalog/games.ts";
import type { Manifest } from "../games/manifest.ts";
import { HomePage } from "./home/home-page.tsx";
import { ADDRESS } from "./shell/addresses.ts";
import { NotFound } from "./shell/error-pages.tsx";
import { loadAllTexts, loadGameTexts } from "./shell/language.ts";
import { type Loader, loadModule, useLazyModule } from "./shell/lazy-module.ts";

const credits = () => import("./home/credits-page.tsx");
const rules = () => import("./help/rules-page.tsx");
const gamePage = () => import("./game/game-page.tsx");
const ladder = () => import("./ladder/ladder-page.tsx");
const startStep = () => import("./ladder/start-step-page.tsx");
const lesson = () => import("./lesson/lesson-page.tsx");
const setup = () => import("./setup/setup-page.tsx");
const quickStart = () => import("./setup/quick-start-page.tsx");
const daily = () => import("./daily/daily-page.tsx");
const localMatch = () => import("./match/local-match-page.tsx");
const onlineMatch = () => import("./online/online-match-page.tsx");
const replay = () => import("./replay/replay-page.tsx");
const review = () => import("./replay/review-page.tsx");
const gameExtra = () => import("./setup/game-extra-page.tsx");
const savedMatches = () => import("./saved/saved-matches-page.tsx");
const profile = () => import("./profile/profile-page.tsx");
const linkDevice = () => import("./profile/link-device-page.tsx");
const privacy = () => import("./profile/privacy-page.tsx");
const join = () => import("./online/join-page.tsx");
const events = () => import("./events/event-pages.tsx");
const scores = () => import("./scores/scores-page.tsx");

interface Route {
  /** An address, in which `:id` stands for any one segment. */
  readonly path: string;
  /** The modules that the page cannot be shown without. */
  readonly modules: readonly Loader<unknown>[];
  /** The page waits for fewer texts than all: those of the games' cards, or those of its own game. */
  readonly texts?: "cards" | "game";
  render(id: string): ReactNode;
}

function LazyPage<Props extends object>(page: { loader: Loader<ComponentType<Props>>; props: Props }): ReactNode {
  const Page = useLazyModule(page.loader);
  return <Page {...page.props} />;
}

function route<Props extends object>(
  path: string,
  loader: Loader<ComponentType<Props>>,
  propsOf: (id: string) => NoInfer<Props>,
  ...modules: Loader<unknown>[]
): Route {
  return { path, modules: [loader, ...modules], render: (id) => <LazyPage loader={loader} props={propsOf(id)} /> };
}

const noProps = (): object => ({});

const SITE_ROUTES: readonly Route[] = [
  { path: ADDRESS.home, modules: games.map(({ picture }) => picture), texts: "cards", render: () => <HomePage /> },
  route(ADDRESS.savedMatches, savedMatches, noProps),
  route(ADDRESS.allScores, scores, noProps),
  route(ADDRESS.profile, profile, noProps),
  route(ADDRESS.linkDevice(":id"), linkDevice, (code) => ({ code })),
  route(`${ADDRESS.events}/*?`, events, noProps),
  route(ADDRESS.join, join, noProps),
  route(ADDRESS.privacy, privacy, noProps),
  route(ADDRESS.credits, credits, noProps),
];

function gameRoutes(game: Manifest): Route[] {
  const gameOnly = () => ({ game });
  const withId = (id: string) => ({ game, id });
  const withOnlineId = (id: string) => ({ game, id, online: true });
  const firstSteps = [
    route(ADDRESS.nextStep(game.id), startStep, gameOnly),
    route(ADDRESS.step(game.id, ":id"), startStep, withId),
    ...Object.keys(game.lessons).map((id) => route(ADDRESS.lesson(game.id, id), lesson, () => withId(id))),
  ];
  return [
    ...firstSteps.map((first) => ({ ...first, texts: "game" as const })),
    route(ADDRESS.game(game.id), gamePage, gameOnly, game.cardPictures, game.picture),
    route(ADDRESS.ladder(game.id), ladder, gameOnly),
    route(ADDRESS.quickStartOf(game.id, ":id"), quickStart, withId),
    route(ADDRESS.setup(game.id), setup, gameOnly),
    route(ADDRESS.rules(game.id), rules, gameOnly),
    route(ADDRESS.quickStart(game.id), quickStart, gameOnly),
    route(ADDRESS.daily(game.id), daily, gameOnly),
    route(ADDRESS.match(game.id, ":id"), localMatch, withId),
    route(ADDRESS.replay(game.id, ":id"), replay, withId),
    route(ADDRESS.playOnline(game.id), setup, () => ({ game, online: true })),
    route(ADDRESS.online(game.id, ":id"), onlineMatch, withId),
    route(ADDRESS.serverReplay(game.id, ":id"), replay, withOnlineId),
    route(ADDRESS.review(ADDRESS.match(game.id, ":id")), review, withId),
    route(ADDRESS.review(ADDRESS.online(game.id, ":id")), review, withOnlineId),
    route(ADDRESS.scores(game.id), scores, gameOnly),
    route(ADDRESS.extraPage(game.id, ":id"), gameExtra, (name) => ({ game, name })),
  ];
}

const NOT_FOUND: Route = { path: "*", modules: [], render: () => <NotFound /> };

export interface PageAtAddress {
  readonly game: Manifest | undefined;
  /** Starts to load the page's code and texts, unless that has started. Each promise is the same at every call. */
  load(): Promise<unknown>[];
  render(): ReactNode;
}

export function pageAt(address: string): PageAtAddress {
  const game = findGame(address.split("/")[1] ?? "");
  const routes = game ? gameRoutes(game) : SITE_ROUTES;
  const found = routes.find(({ path }) => matchRoute(parse, path, address)[0]) ?? NOT_FOUND;
  const [, params] = matchRoute<{ id?: string }>(parse, found.path, address);
  const gameModules = game
    ? [game.rules, game.screens, game.narrator, game.ladder, ...Object.values(game.lessons)]
    : [];
  const loadTexts = (): Promise<unknown>[] => {
    if (found.texts === "cards") return [];
    return [game && found.texts === "game" ? loadGameTexts(game) : loadAllTexts()];
  };
  return {
    game,
    load: () => [...loadTexts(), ...[...found.modules, ...gameModules].map(loadModule<unknown>)],
    render: () => found.render(params?.id ?? ""),
  };
}

// The routes of the pages under `#/events`.

import "./events.css";
import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { useStore } from "../../ui/store.ts";
import { identity } from "../online/identity.ts";
import { ServerGate } from "../online/server-gate.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { NotFound } from "../shell/error-pages.tsx";
import { BigScreenPage } from "./big-screen/big-screen-page.tsx";
import { NewEventPage } from "./editor/new-event-page.tsx";
import { HostPage } from "./host/host-page.tsx";
import { PlayerPage } from "./player/player-page.tsx";

export default function EventPages(): ReactNode {
  // A device that has just been linked starts again, as the player that it has become.
  const { version } = useStore(identity);
  return (
    <ServerGate key={version}>
      <Switch>
        <Route path={ADDRESS.events}>
          <NewEventPage />
        </Route>
        <Route<{ id: string }> path={ADDRESS.event(":id")}>{({ id }) => <PlayerPage id={id} />}</Route>
        <Route<{ id: string }> path={ADDRESS.eventHost(":id")}>{({ id }) => <HostPage id={id} />}</Route>
        <Route<{ id: string }> path={ADDRESS.eventScreen(":id")}>{({ id }) => <BigScreenPage id={id} />}</Route>
        <NotFound />
      </Switch>
    </ServerGate>
  );
}

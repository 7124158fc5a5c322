// The page of an online match while it is played: the board, the clock per move, the banners and the tips.

import "./online.css";
import type { ReactNode } from "react";
import type { MatchClient } from "../../ui/match-client.ts";
import { Announcer } from "../match/announcer.tsx";
import { useModeScreens } from "../match/match-mode.ts";
import { MatchPage } from "../match/match-page.tsx";
import { Resign } from "../match/resign.tsx";
import { Tips } from "../match/tips.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Banners } from "./banners.tsx";
import { MoveClock } from "./move-clock.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { isPlaying } from "./seat-list.tsx";

interface OnlineBoardProps {
  readonly onlineMatch: OnlineMatch;
  readonly client: MatchClient;
  readonly subtitle: ReactNode;
  /** For the header, after the clock per move. */
  readonly actions: ReactNode;
}

export function OnlineBoard({ onlineMatch, client, subtitle, actions }: OnlineBoardProps): ReactNode {
  const { game, seating, play, sendCommand } = onlineMatch;
  const screens = useLazyModule(game.screens);
  const { realTime } = useLazyModule(game.rules);
  const { Board } = useModeScreens(game, client);
  const playing = seating.you !== undefined && isPlaying(seating.chairs[seating.you]) && !client.result;
  const menu = (close: () => void): ReactNode =>
    playing && (
      <Resign
        client={client}
        cooperative={seating.yours !== undefined}
        consequence={seating.standsIn ? "standsIn" : seating.playsOn ? "playsOn" : "ends"}
        onResign={() => {
          close();
          void sendCommand({ type: "resign" });
        }}
      />
    );
  return (
    <MatchPage
      fixed
      subtitle={subtitle}
      playing={!client.result}
      screens={screens}
      match={client}
      actions={
        <>
          {!client.result && play?.moveDueAt !== undefined && <MoveClock dueAt={play.moveDueAt} client={client} />}
          {actions}
        </>
      }
      menu={menu}
    >
      <Banners onlineMatch={onlineMatch} />
      <div className="stage">
        <div className="stage-board" inert={screens.timed && !realTime && onlineMatch.resumesAt !== undefined}>
          <Board client={client} />
        </div>
      </div>
      {seating.you !== undefined && !realTime && !seating.event && <Tips game={game} client={client} />}
      <Announcer client={client} />
    </MatchPage>
  );
}

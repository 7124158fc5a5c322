import blindfold from "game-icon:blindfold";
import hourglass from "game-icon:hourglass";
import type { ReactNode } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { Seat } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import { StoryText } from "../../ui/history.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Table } from "../../ui/table.ts";
import { useWording } from "../../ui/wording.ts";
import { hasSeenTips, markTipsSeen } from "./tips.tsx";

/** Shown in place of the board, which is then not in the page at all. */
export function Curtain({
  table,
  next,
  onReady,
}: {
  readonly table: Table;
  readonly next: Seat;
  readonly onReady: () => void;
}): ReactNode {
  const { t } = useWording();
  const last = table.log
    .at(-1)
    ?.events.filter((event) => !event.seenBy)
    .flatMap((event) => table.tell(event))
    .at(-1);
  return (
    <div className="card notice-card stack">
      <Icon path={blindfold} />
      <h2>{t("match.passTo", { name: table.names[next] })}</h2>
      {last && (
        <p>
          <StoryText line={last} names={table.names} />
        </p>
      )}
      <Button primary autoFocus className="large" onClick={onReady}>
        {t("match.ready")}
      </Button>
    </div>
  );
}

/** Hides a timed board. Before the first match of a live game, it gives the tips. */
export function PauseCover({
  game,
  teaching,
  onResume,
}: {
  readonly game: Manifest;
  readonly teaching: boolean;
  readonly onResume: () => void;
}): ReactNode {
  const { t, list } = useWording();
  const first = teaching && !hasSeenTips(game);
  const resume = (): void => {
    if (first) markTipsSeen(game);
    onResume();
  };
  return (
    <div className="match-cover">
      <div className="card notice-card stack">
        {!first && <Icon path={hourglass} />}
        <h2>{first ? t("match.howToPlay") : t("match.paused")}</h2>
        {first && (
          <ol className="match-tips">
            {list<string>("tips").map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ol>
        )}
        <Button primary autoFocus className="large" onClick={resume}>
          {first ? t("nav.play") : t("match.resume")}
        </Button>
      </div>
    </div>
  );
}

// The two screens that hide a local match's board: "Pass the device" between players, and the pause overlay.

import blindfold from "game-icon:blindfold";
import hourglass from "game-icon:hourglass";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../kernel/game.ts";
import type { HistoryLine } from "../../kernel/narrator.ts";
import { Button } from "../../ui/button.tsx";
import { HistoryText } from "../../ui/history.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { wasLastPressInUpperHalf } from "../../ui/press-guard.ts";
import { useKeyLabels } from "../help/use-key-labels.ts";
import type { TipSet } from "./tip-set.ts";

const MAX_LINES = 3;

/** Returns the notable public lines of the last player's moves in a row, or else just their last line. */
function summariseTurn({ log, narrate }: MatchClient): HistoryLine[] {
  const moves = log.slice(log.findLastIndex(({ seat }) => seat !== log.at(-1)?.seat) + 1);
  const lines = moves.flatMap(({ events }) =>
    events.filter((event) => !event.seenBy).flatMap((event) => narrate(event)),
  );
  const notable = lines.filter(({ tone }) => tone);
  return notable.length > 0 ? notable.slice(-MAX_LINES) : lines.slice(-1);
}

/** Asks to pass the device to the next player. It replaces the board, so that no secret is in the DOM. */
export function HandOverScreen({
  client,
  next,
  onReady,
}: {
  readonly client: MatchClient;
  readonly next: Seat;
  readonly onReady: () => void;
}): ReactNode {
  const { t } = useLocale();
  const lines = summariseTurn(client);
  // The card keeps away from the last tap, since one more tap there would show the next player's secrets.
  const [style] = useState(() => (wasLastPressInUpperHalf() ? { marginBottom: 0 } : { marginTop: 0 }));
  return (
    <div className="card notice-card stack" style={style}>
      <Icon path={blindfold} />
      <h2>{t("match.passTo", { name: client.names[next] })}</h2>
      {lines.map((line, index) => (
        <p key={index}>
          <HistoryText line={line} names={client.names} />
        </p>
      ))}
      <Button primary autoFocus className="large" onClick={onReady}>
        {t("match.ready")}
      </Button>
    </div>
  );
}

interface PauseOverlayProps {
  /** Tips to show before a player's first match of a real-time game. */
  readonly tips?: TipSet;
  /** A text to show before play starts, even to someone who knows the game. */
  readonly intro?: string;
  readonly onResume: () => void;
}

/** Hides a timed board while the match is paused. */
export function PauseOverlay({ tips, intro, onResume }: PauseOverlayProps): ReactNode {
  const { t, list } = useLocale();
  const label = useKeyLabels();
  const first = tips !== undefined && !tips.isSeen();
  const resume = (): void => {
    tips?.markSeen();
    onResume();
  };
  return (
    <div className="pause-overlay">
      <div className="card notice-card stack">
        {!first && <Icon path={hourglass} />}
        <h2>{t(first ? "match.howToPlay" : intro ? "daily.one" : "match.paused")}</h2>
        {first && (
          <ol className="match-tips">
            {list<string>(tips.key).map((tip) => (
              <li key={tip}>{label(tip)}</li>
            ))}
          </ol>
        )}
        {intro && <b>{intro}</b>}
        <Button primary autoFocus className="large" onClick={resume}>
          {first || intro ? t("nav.play") : t("match.resume")}
        </Button>
      </div>
    </div>
  );
}

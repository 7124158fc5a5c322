// The controls under a replay: play and pause, step, position, speed and point of view.

import "./replay-bar.css";
import { type ReactNode, useState } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import type { Viewer } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import { useHotkeys } from "../../ui/use-hotkeys.ts";
import type { ReplayClient, ReplayState } from "./replay-client.ts";

const SPEEDS = [0.5, 1, 2, 4];

interface ReplayBarProps {
  readonly client: ReplayClient;
  readonly state: ReplayState;
  readonly length: number;
  /** The game is real-time. Its board shows the clock, so the bar does not count moves. */
  readonly live: boolean;
  readonly names: readonly string[];
  readonly viewers: readonly Viewer[];
  readonly onViewer: (viewer: Viewer) => void;
  /** The link or button that leads back into play. */
  readonly children: ReactNode;
}

export function ReplayBar({
  client,
  state,
  length,
  live,
  names,
  viewers,
  onViewer,
  children,
}: ReplayBarProps): ReactNode {
  const { t, formatNumber } = useLocale();
  const { position, paused, speed } = state;
  const [moreOpen, setMoreOpen] = useState(false);
  const toggle = (): void => client.setPlaying(paused);
  useHotkeys({
    k: toggle,
    j: () => client.step(-1),
    l: () => client.step(1),
    home: () => client.seek(0),
    end: () => client.seek(length),
  });
  // The arrow keys step, as in a review. They take priority over the board's, unless a cell has the focus.
  useHotkeys({ arrowleft: () => client.step(-1), arrowright: () => client.step(1) }, { first: true });
  const positionText = live ? formatClock(state.now()) : `${position} / ${length}`;
  // These are in the bar, or in a dialog where the bar has room for only one row.
  const choices = (
    <div className="replay-choices">
      <Select
        hideLabel
        label={t("replay.speed")}
        value={speed}
        choices={SPEEDS}
        nameOf={(times) => `×${formatNumber(times)}`}
        onChange={(times) => client.setSpeed(times)}
      />
      {viewers.length > 0 && (
        <Select
          hideLabel
          label={t("replay.viewer")}
          value={state.viewer}
          choices={viewers}
          nameOf={(viewer) =>
            typeof viewer === "number" ? t("replay.seat", { name: names[viewer] }) : t(`replay.${viewer}`)
          }
          onChange={onViewer}
        />
      )}
      {children}
    </div>
  );
  return (
    <section className="card replay-bar" aria-label={t("replay.title")}>
      <div className="replay-buttons">
        <Button icon={UI_ICONS.previous} label={t("replay.back")} onClick={() => client.step(-1)} />
        <Button
          primary
          icon={paused ? UI_ICONS.play : UI_ICONS.pause}
          label={paused ? t("replay.play") : t("match.pause")}
          onClick={toggle}
        />
        <Button icon={UI_ICONS.next} label={t("replay.forward")} onClick={() => client.step(1)} />
      </div>
      <label className="replay-slider">
        <input
          type="range"
          aria-label={t("replay.position")}
          aria-valuetext={positionText}
          min={0}
          max={length}
          value={position}
          onChange={({ target }) => client.seek(Number(target.value))}
        />
        {!live && <b>{positionText}</b>}
      </label>
      {choices}
      <Button className="replay-more" icon={UI_ICONS.more} label={t("replay.more")} onClick={() => setMoreOpen(true)} />
      {moreOpen && (
        <Dialog title={t("replay.more")} onClose={() => setMoreOpen(false)}>
          {choices}
        </Dialog>
      )}
    </section>
  );
}

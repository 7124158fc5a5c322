// SameGame's screen during a match: each player's playfield, with the score, clock, banners and controls round it.

import "./board.css";
import "./board-portrait-layout.css";
import "./hud.css";
import "./playfield.css";
import upgrade from "game-icon:upgrade";
import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { Prompt } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { formatRows } from "../rules/engine/diagram.ts";
import { RAISE } from "../rules/engine/input.ts";
import { COUNTDOWN } from "../rules/engine/levels.ts";
import type { Panels } from "../rules/index.ts";
import { formatFrameTime } from "../text/time.ts";
import { Countdown } from "./countdown.tsx";
import { Hud, IncomingGarbage, RoundWins } from "./hud.tsx";
import { KeyCard } from "./key-card.tsx";
import type { Controls } from "./live/controls.ts";
import type { HudState } from "./live/hud-state.ts";
import { useLive } from "./live/use-live.ts";
import { Playfield } from "./playfield.tsx";
import { MatchRival } from "./rivals/match-rival.tsx";

function promptText({ mySeats, result }: MatchClient<Panels>, huds: readonly HudState[], t: Translate): string {
  const mine = huds.filter((_, seat) => mySeats.includes(seat));
  const { frame, series } = must(mine[0] ?? huds[0]);
  if (result || huds.some(({ over }) => over)) return t("prompt.over");
  if (series?.verdict || huds.some(({ toppedOut }) => toppedOut))
    return t("prompt.roundOver", { round: series?.round });
  if (frame < COUNTDOWN) return series ? t("prompt.round", { round: series.round }) : t("prompt.ready");
  if (mine.length === 0) return t("prompt.watch");
  return mine.some(({ inDanger }) => inDanger) ? t("prompt.danger") : t("prompt.play");
}

/** The time played in this round, or the time left. */
function clockOf(huds: readonly HudState[]): string {
  const frame = Math.max(COUNTDOWN, ...huds.map((hud) => hud.frame));
  const limit = huds[0]?.limit;
  return formatFrameTime(limit === undefined ? frame : COUNTDOWN + limit - frame);
}

function Banner({ hud, counts }: { readonly hud: HudState; readonly counts: boolean }): ReactNode {
  const { frame, toppedOut, over, series } = hud;
  const t = useText();
  const ending = series?.verdict ?? (toppedOut ? "lost" : over && "time");
  if (ending) return <p className="panels-banner">{t(`banner.${ending}`)}</p>;
  return counts && <Countdown frame={frame} />;
}

const RaiseButton = memo(function RaiseButton({ controls }: { readonly controls: Controls | undefined }): ReactNode {
  const t = useText();
  const press = (): void => controls?.press(RAISE);
  const release = (): void => controls?.release(RAISE);
  return (
    <Button
      primary
      className="panels-raise"
      icon={upgrade}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onKeyDown={({ key, repeat }) => (key === " " || key === "Enter") && !repeat && press()}
      onKeyUp={release}
      onBlur={release}
      // The button must not take the focus, because Space and Enter would then press it and not swap.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {t("action.raise")}
    </Button>
  );
});

export function Board({ client }: MatchProps<Panels>): ReactNode {
  const t = useText();
  const { live, huds, awaited } = useLive(client);
  const { names, mySeats } = client;
  const text = awaited === undefined ? promptText(client, huds, t) : textAbout(client, awaited, "prompt.waiting", t);
  // Online, the server holds the clock for a moment before play. The countdown waits for it.
  const held = client.sharedClock && client.paused;
  const versus = mySeats.length === 1 ? "versus one-sided" : "versus even";
  return (
    <div className={clsx("panels-board", huds.length > 1 ? versus : "solo")}>
      <Prompt text={text}>
        <b className="panels-time" role="timer" aria-label={t("hud.time")}>
          {clockOf(huds)}
        </b>
      </Prompt>
      {huds.map((hud, seat) => {
        const mine = mySeats.includes(seat);
        const { score, level, speed, bestChain, stop } = hud;
        return (
          <div
            key={seat}
            className={clsx("panels-side", mine ? "own" : "opponent")}
            data-stack={formatRows(must(client.view.stacks[seat])).join("/")}
          >
            <Hud name={names[seat]} scoreRef={live.scoreRefs[seat]} {...{ score, level, speed, bestChain, stop }} />
            {huds.length > 1 && <IncomingGarbage ref={live.garbageRefs[seat]} garbage={hud.incoming} />}
            {hud.series && <RoundWins series={hud.series} />}
            <Playfield
              live={live}
              seat={seat}
              mine={mine}
              label={t("hud.board", { name: names[seat] })}
              className={clsx(hud.inDanger && "danger", hud.toppedOut && hud.series?.verdict !== "won" && "lost")}
            >
              <Banner hud={hud} counts={!held && (mine || mySeats.length === 0)} />
            </Playfield>
            {mine && (
              <div className="panels-controls">
                <KeyCard only={mySeats.length > 1 ? seat : undefined} />
                <RaiseButton controls={live.controls[seat]} />
              </div>
            )}
          </div>
        );
      })}
      <MatchRival client={client} huds={huds} />
    </div>
  );
}

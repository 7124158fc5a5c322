import "./board.css";
import "./upright.css";
import "./well.css";
import upgrade from "game-icon:upgrade";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { Prompt } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { textAbout } from "../../../ui/text-about.ts";
import { formatRows } from "../rules/engine/diagram.ts";
import { RAISE } from "../rules/engine/input.ts";
import { COUNTDOWN } from "../rules/engine/levels.ts";
import type { Panels } from "../rules/index.ts";
import { formatFrameTime } from "../text/time.ts";
import { Countdown } from "./countdown.tsx";
import { Coming, Gauges, Pips } from "./gauges.tsx";
import { KeyCard } from "./key-card.tsx";
import type { Controls } from "./live/controls.ts";
import type { Readout } from "./live/readout.ts";
import { useLive } from "./live/use-live.ts";
import { Portrait } from "./story/portrait.tsx";
import { Well } from "./well.tsx";

function advice({ mySeats, result }: MatchClient<Panels>, readouts: readonly Readout[], t: Translate): string {
  const mine = readouts.filter((_, seat) => mySeats.includes(seat));
  const { frame, series } = must(mine[0] ?? readouts[0]);
  if (result || readouts.some(({ over }) => over)) return t("prompt.over");
  if (series?.verdict || readouts.some(({ down }) => down)) return t("prompt.roundOver", { round: series?.round });
  if (frame < COUNTDOWN) return series ? t("prompt.round", { round: series.round }) : t("prompt.ready");
  if (mine.length === 0) return t("prompt.watch");
  return mine.some(({ inDanger }) => inDanger) ? t("prompt.danger") : t("prompt.play");
}

/** The time played in this round, or the time left. */
function clockOf(readouts: readonly Readout[]): string {
  const frame = Math.max(COUNTDOWN, ...readouts.map((readout) => readout.frame));
  const limit = readouts[0]?.limit;
  return formatFrameTime(limit === undefined ? frame : COUNTDOWN + limit - frame);
}

function Banner({ readout, counts }: { readonly readout: Readout; readonly counts: boolean }): ReactNode {
  const { frame, down, over, series } = readout;
  const t = useText();
  const ending = series?.verdict ?? (down ? "lost" : over && "time");
  if (ending) return <p className="panels-banner">{t(`banner.${ending}`)}</p>;
  return counts && <Countdown frame={frame} />;
}

function RaiseButton({ controls }: { readonly controls: Controls | undefined }): ReactNode {
  const t = useText();
  const press = (): void => controls?.press(RAISE);
  const release = (): void => controls?.release(RAISE);
  return (
    <Button
      className="panels-raise"
      icon={upgrade}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onKeyDown={({ key, repeat }) => (key === " " || key === "Enter") && !repeat && press()}
      onKeyUp={release}
      onBlur={release}
      // It must not take the focus, and with it the keys that swap.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {t("action.raise")}
    </Button>
  );
}

export function Board({ client }: MatchProps<Panels>): ReactNode {
  const t = useText();
  const { live, readouts, awaited, cheers } = useLive(client);
  const { names, mySeats } = client;
  const text = awaited === undefined ? advice(client, readouts, t) : textAbout(client, awaited, "prompt.waiting", t);
  const duel = mySeats.length === 1 ? "duel one-sided" : "duel even";
  return (
    <div className={clsx("panels-board", readouts.length > 1 ? duel : "solo")}>
      <Prompt text={text}>
        <b className="panels-time" role="timer" aria-label={t("gauge.time")}>
          {clockOf(readouts)}
        </b>
      </Prompt>
      {readouts.map((readout, seat) => {
        const mine = mySeats.includes(seat);
        return (
          <div
            key={seat}
            className={clsx("panels-side", mine ? "own" : "rival")}
            data-stack={formatRows(must(client.view.stacks[seat])).join("/")}
          >
            <div className="panels-gauges">
              <Gauges name={names[seat]} readout={readout} />
            </div>
            {readouts.length > 1 && <Coming garbage={readout.coming} />}
            {readout.series && <Pips series={readout.series} />}
            <Well
              live={live}
              seat={seat}
              mine={mine}
              cheers={cheers}
              label={t("gauge.board", { name: names[seat] })}
              className={clsx(
                readout.inDanger && "danger",
                readout.down && readout.series?.verdict !== "won" && "lost",
              )}
            >
              <Banner readout={readout} counts={mine || mySeats.length === 0} />
            </Well>
            {!mine && seat === 1 && client.options.rival && <Portrait rival={client.options.rival} />}
            {mine && (
              <div className="panels-hands">
                <KeyCard only={mySeats.length > 1 ? seat : undefined} />
                <RaiseButton controls={live.controls[seat]} />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}

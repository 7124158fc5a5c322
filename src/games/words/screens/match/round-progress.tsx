// The line that says how far a Hidden Words match has come, with a pip for each turn.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { isTimed, roundCount } from "../../rules/options.ts";
import { roundNumber } from "../../rules/state.ts";

export function RoundProgress({ client: { view, options, sharedClock } }: MatchProps<Words>): ReactNode {
  const t = useText();
  const turns = roundCount(options);
  const turn = Math.min(turns, roundNumber(view));
  // The race of an event has rounds and a clock of its own, which "Round 1/1 · No clock" would contradict.
  if (sharedClock && turns === 1)
    return (
      <p className="words-rounds">
        <b>{t("play.oneBoard")}</b>
      </p>
    );
  return (
    <p className="words-rounds">
      <b>
        {t(options.mode === "match" ? "play.turn" : "play.round", { turn, turns })}
        {!isTimed(options) && ` · ${t("play.untimed")}`}
      </b>
      <span>
        {Array.from({ length: turns }, (_, index) => (
          <i key={index} className={clsx(index < turn && "reached")} />
        ))}
      </span>
    </p>
  );
}

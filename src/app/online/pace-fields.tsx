// The fields of an invitation that set the time for each move: days by the calendar, a clock, or no limit.

import { type ReactNode, useState } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import { Choice, Select } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

export const DEFAULT_DAYS = 3;
const DAYS = [1, 2, DEFAULT_DAYS, 5, 7, 14];
const MOVE_CLOCKS = [0, 15, 30, 60, 120, 300, 900];
const TIMES = ["later", "now"] as const;

/** It has `days`, `moveSeconds` or neither. */
export interface Pace {
  readonly days?: number;
  readonly moveSeconds?: number;
}

/** Days per move come first, since a link is most often sent to someone who is not there. The last choice is remembered. */
export function usePace(): [Pace, (pace: Pace) => void] {
  const [pace, setPace] = useState<Pace>(preferences.get().onlineWhen === "now" ? {} : { days: DEFAULT_DAYS });
  const change = (next: Pace): void => {
    setPace(next);
    setPreferences({ onlineWhen: next.days ? "later" : "now" });
  };
  return [pace, change];
}

export function PaceFields({
  pace,
  onChange,
}: {
  readonly pace: Pace;
  readonly onChange: (pace: Pace) => void;
}): ReactNode {
  const t = useText();
  return (
    <>
      <Choice
        hideLabel
        label={t("online.when")}
        value={pace.days ? "later" : "now"}
        choices={TIMES}
        nameOf={(time) => t(`online.times.${time}`)}
        onChange={(time) => onChange(time === "later" ? { days: DEFAULT_DAYS } : {})}
      />
      {pace.days ? (
        <Select
          label={t("online.daysPerMove")}
          value={pace.days}
          choices={DAYS}
          nameOf={(count) => t("online.days", { count })}
          onChange={(days) => onChange({ days })}
        />
      ) : (
        <Select
          label={t("online.clock")}
          value={pace.moveSeconds ?? 0}
          choices={MOVE_CLOCKS}
          nameOf={(seconds) => (seconds ? formatClock(seconds * 1000) : t("online.noClock"))}
          onChange={(seconds) => onChange({ moveSeconds: seconds || undefined })}
        />
      )}
    </>
  );
}

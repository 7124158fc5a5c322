// The setup form of Hidden Words: language, points, board, time, and the player's own files.

import { type ReactNode, useEffect } from "react";
import { Choice, FieldGroup, Stepper, Toggle } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import type { Words } from "../rules/index.ts";
import { prefetchWords } from "../rules/lexicon.ts";
import { isTimed, MIN_LENGTHS, MIN_LETTERS, POINTS, ROUNDS, SCALES, SEATS, SECONDS, TURNS } from "../rules/options.ts";
import { LanguageChoice, SizeChoice } from "./choices.tsx";
import { OwnFiles } from "./files/own-files.tsx";

export function DuelOptions({ options, change }: SetupProps<Words>): ReactNode {
  const t = useText();
  return (
    <Toggle
      label={t("options.cancel")}
      about={t("options.cancelAbout")}
      value={options.cancel}
      onChange={(cancel) => change({ cancel })}
    />
  );
}

export function Setup(props: SetupProps<Words>): ReactNode {
  const { options, change } = props;
  const t = useText();
  useEffect(() => prefetchWords(options.language), [options.language]);
  return (
    <>
      <FieldGroup title={t("options.words")}>
        <LanguageChoice value={options.language} onChange={(language) => change({ language })} />
        <Choice
          label={t("options.points")}
          about={t("options.pointsAbout", {
            points: POINTS[options.points]
              .map((points, index) => `${index + MIN_LETTERS}\u00a0→\u00a0${points}`)
              .join(", "),
          })}
          value={options.points}
          choices={SCALES}
          nameOf={(scale) => t(`options.scales.${scale}`)}
          onChange={(points) => change({ points })}
        />
        <Choice
          label={t("options.minLength")}
          value={options.minLength}
          choices={MIN_LENGTHS}
          onChange={(minLength) => change({ minLength })}
        />
      </FieldGroup>
      <FieldGroup title={t("options.board")}>
        {!options.dice && <SizeChoice value={options.size} onChange={(size) => change({ size })} />}
        <Toggle
          label={t("options.rich")}
          about={t("options.richAbout")}
          value={options.rich}
          onChange={(rich) => change({ rich })}
        />
      </FieldGroup>
      <FieldGroup title={t("options.time")}>
        {options.mode === "match" ? (
          <Stepper
            label={t("options.turns")}
            about={t("options.turnsAbout", { each: options.turns / SEATS.match.max })}
            value={options.turns}
            {...TURNS}
            step={SEATS.match.max}
            onChange={(turns) => change({ turns })}
          />
        ) : (
          <Stepper
            label={t("options.rounds")}
            value={options.rounds}
            {...ROUNDS}
            onChange={(rounds) => change({ rounds })}
          />
        )}
        {options.mode === "solo" && (
          <Toggle label={t("options.timed")} value={options.timed} onChange={(timed) => change({ timed })} />
        )}
        {isTimed(options) && (
          <Stepper
            label={t(options.mode === "match" ? "options.seconds" : "options.roundSeconds")}
            value={options.seconds}
            {...SECONDS}
            step={10}
            onChange={(seconds) => change({ seconds })}
          />
        )}
      </FieldGroup>
      <OwnFiles {...props} />
    </>
  );
}

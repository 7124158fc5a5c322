import type { ReactNode } from "react";
import { LANGUAGES } from "../../../kernel/language.ts";
import { Choice, FieldGroup, Stepper } from "../../../ui/fields.tsx";
import type { SetupProps } from "../../../ui/screens.ts";
import { useText } from "../../../ui/wording.ts";
import type { Words } from "../rules/index.ts";
import { POINTS, SCALES, SEATS, SECONDS, TURNS } from "../rules/options.ts";
import { OwnFiles } from "./files/own-files.tsx";

export function Setup(props: SetupProps<Words>): ReactNode {
  const { options, change } = props;
  const t = useText();
  return (
    <>
      <FieldGroup title={t("options.words")}>
        <Choice
          label={t("options.language")}
          value={options.language}
          choices={LANGUAGES}
          nameOf={(language) => t(`options.languages.${language}`)}
          onChange={(language) => change({ language })}
        />
        <Choice
          label={t("options.points")}
          about={t("options.pointsAbout", { points: POINTS[options.points].join(", ") })}
          value={options.points}
          choices={SCALES}
          nameOf={(scale) => t(`options.scales.${scale}`)}
          onChange={(points) => change({ points })}
        />
      </FieldGroup>
      <FieldGroup title={t("options.time")}>
        <Stepper
          label={t("options.turns")}
          about={t("options.turnsAbout", { each: options.turns / SEATS.match.max })}
          value={options.turns}
          {...TURNS}
          step={SEATS.match.max}
          onChange={(turns) => change({ turns })}
        />
        <Stepper
          label={t("options.seconds")}
          value={options.seconds}
          {...SECONDS}
          step={10}
          onChange={(seconds) => change({ seconds })}
        />
      </FieldGroup>
      <OwnFiles {...props} />
    </>
  );
}

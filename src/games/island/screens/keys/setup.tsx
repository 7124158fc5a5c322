// The setup form for Sunken Island's Keys rules: a difficulty preset, or each setting by itself.

import type { ReactNode } from "react";
import { Choice, FieldGroup, Stepper, Toggle } from "../../../../ui/fields.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { SetupProps } from "../../../../ui/screens.ts";
import { isNearlyHopeless, PRESET_NAMES, PRESETS, type Preset, presetOf } from "../../rules/keys/difficulty.ts";
import type { Keys } from "../../rules/keys/index.ts";
import { MAX_FLOODS, MAX_KEYS } from "../../rules/options.ts";

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

export function KeysSetup({ options, change }: SetupProps<Keys>): ReactNode {
  const t = useText();
  const preset = presetOf(options) ?? "custom";
  return (
    <>
      <FieldGroup
        title={t("options.difficulty")}
        aside={preset === "custom" && <span className="pill">{t("options.custom")}</span>}
      >
        <Choice<Preset | "custom">
          hideLabel
          label={t("options.difficulty")}
          value={preset}
          choices={PRESET_NAMES}
          nameOf={(name) => t(name === "custom" ? "options.custom" : `options.preset.${name}`)}
          onChange={(name) => name !== "custom" && change(PRESETS[name])}
        />
        <p className="soft">{t(`options.about.${preset}`)}</p>
      </FieldGroup>
      <FieldGroup title={t("options.details")}>
        <Choice
          label={t("options.floods")}
          value={options.floods}
          choices={upTo(MAX_FLOODS)}
          onChange={(floods) => change({ floods })}
        />
        <Choice
          label={t("options.keys")}
          value={options.keys}
          choices={upTo(MAX_KEYS)}
          onChange={(keys) => change({ keys })}
        />
        <Stepper
          label={t("options.chance")}
          value={options.chance}
          min={5}
          max={100}
          step={5}
          nameOf={(value) => t("options.percent", { value })}
          onChange={(chance) => change({ chance })}
        />
        <Toggle
          label={t("options.strict")}
          about={t("options.strictAbout")}
          value={options.strict}
          onChange={(strict) => change({ strict })}
        />
        <p role="status">{isNearlyHopeless(options) && <b className="tone-bad">{t("options.hopeless")}</b>}</p>
      </FieldGroup>
    </>
  );
}

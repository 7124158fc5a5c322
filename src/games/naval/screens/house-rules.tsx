// The part of Naval Battle's setup form that chooses a preset and the house rules.

import type { ReactNode } from "react";
import { Choice, FieldGroup, Toggle } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { HOUSE_RULES } from "../rules/options.ts";
import { optionsOfPreset, PRESET_IDS, type PresetId, presetOf } from "./presets.ts";

export function HouseRules({ options, change }: SetupProps<Naval>): ReactNode {
  const t = useText();
  const battle = options.mode === "battle";
  const preset = presetOf(options) ?? "custom";
  return (
    <FieldGroup title={t("options.rules")}>
      {battle && (
        <>
          <Choice<PresetId | "custom">
            hideLabel
            label={t("options.rules")}
            value={preset}
            choices={PRESET_IDS}
            nameOf={(name) => t(`presets.${name}.name`)}
            onChange={(name) => name !== "custom" && change(optionsOfPreset(name))}
          />
          <p className="soft">{t(`presets.${preset}.about`)}</p>
        </>
      )}
      {HOUSE_RULES.filter((rule) => battle || rule === "apart").map((rule) => (
        <Toggle
          key={rule}
          label={t(`houseRules.${rule}.name`)}
          about={t(`houseRules.${rule}.about`)}
          value={options[rule] === true}
          onChange={(isOn) => change({ [rule]: isOn || undefined })}
        />
      ))}
    </FieldGroup>
  );
}

import type { ReactNode } from "react";
import { Choice, FieldGroup } from "./fields.tsx";
import { useText } from "./locale.ts";

interface ModeChoiceProps<Mode extends string> {
  readonly value: Mode;
  readonly choices: readonly Mode[];
  readonly onChange: (mode: Mode) => void;
  /** The options that only this mode has. */
  readonly children?: ReactNode;
}

/** A game's modes, named by its texts `options.modes` and explained by `options.modesAbout`. */
export function ModeChoice<Mode extends string>({ children, ...choice }: ModeChoiceProps<Mode>): ReactNode {
  const t = useText();
  return (
    <FieldGroup title={t("ui.mode")}>
      <Choice hideLabel label={t("ui.mode")} nameOf={(mode) => t(`options.modes.${mode}`)} {...choice} />
      <p className="soft">{t(`options.modesAbout.${choice.value}`)}</p>
      {children}
    </FieldGroup>
  );
}

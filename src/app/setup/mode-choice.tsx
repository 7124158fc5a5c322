// The setup page's choice among a game's modes.
import type { ReactNode } from "react";
import type { Mode } from "../../games/mode.ts";
import { must } from "../../kernel/result.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Choice, FieldGroup } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";

interface ModeChoiceProps {
  readonly modes: readonly Mode[];
  readonly chosen: Mode;
  readonly onChange: (mode: Mode) => void;
  /** The fields that only the chosen mode has. */
  readonly children: ReactNode;
}

/** Offers the modes that have no page of their own, if there are several. */
export function ModeChoice({ modes, chosen, onChange, children }: ModeChoiceProps): ReactNode {
  const t = useText();
  const offered = modes.filter(({ page }) => page === undefined);
  if (offered.length < 2) return children;
  return (
    <FieldGroup title={t("ui.mode")}>
      <Choice
        hideLabel
        label={t("ui.mode")}
        value={chosen.id}
        choices={offered.map(({ id }) => id)}
        nameOf={(id) => t(uncheckedKey(`modes.${id}.name`))}
        onChange={(id) => onChange(must(offered.find((mode) => mode.id === id)))}
      />
      <p className="soft">{t(uncheckedKey(`modes.${chosen.id}.about`))}</p>
      {children}
    </FieldGroup>
  );
}

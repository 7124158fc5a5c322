// The line that recalls a match's main rule. It takes the place of the weapon buttons when there are only missiles.

import "./rule-reminder.css";
import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { Options } from "../../rules/options.ts";
import { Sprite } from "../art/sprite.tsx";

/** The house rules, from the one that changes a turn most. */
const RULES = ["salvo", "again", "apart"] as const;

export function RuleReminder({ options }: { readonly options: Options }): ReactNode {
  const t = useText();
  return (
    <p className="naval-reminder">
      <Sprite name="missile" />
      <span>{t(`battle.reminder.${RULES.find((rule) => options[rule]) ?? "plain"}`)}</span>
    </p>
  );
}

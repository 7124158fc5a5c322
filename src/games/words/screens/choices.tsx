// The choices of the words' language and of the board's size, which the setup form and the page to print both offer.

import type { ReactNode } from "react";
import { DICTIONARIES } from "../../../kernel/dictionary.ts";
import { Choice } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import { type Options, SIZES } from "../rules/options.ts";

interface ChoiceProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function LanguageChoice(props: ChoiceProps<Options["language"]>): ReactNode {
  const t = useText();
  return (
    <Choice
      {...props}
      label={t("options.language")}
      choices={DICTIONARIES}
      nameOf={(language) => t(`options.languages.${language}`)}
    />
  );
}

export function SizeChoice(props: ChoiceProps<Options["size"]>): ReactNode {
  const t = useText();
  return <Choice {...props} label={t("options.size")} choices={SIZES} nameOf={(count) => t("mode.size", { count })} />;
}

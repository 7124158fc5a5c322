// The Hint button that the games share. `use-hint.ts` holds the hint's state.

import lightBulb from "game-icon:light-bulb";
import type { ReactNode } from "react";
import { useText } from "./locale.ts";
import type { MatchClientState } from "./match-client.ts";
import { UnrankButton } from "./unrank-button.tsx";

interface HintButtonProps {
  readonly client: Pick<MatchClientState, "takeHint" | "acting" | "ranked">;
  readonly shown: boolean;
  readonly onChange: (shown: boolean) => void;
}

/** Shows or hides a game's hint, and marks the match. It is not rendered where hints are not allowed. */
export function HintButton({ client: { takeHint, acting, ranked }, shown, onChange }: HintButtonProps): ReactNode {
  const t = useText();
  if (!takeHint) return null;
  const toggle = (): void => {
    if (!shown) takeHint();
    onChange(!shown);
  };
  return (
    <UnrankButton
      unranks={ranked && !shown}
      confirmLabel={t("ui.showHint")}
      className="compact hint-button"
      icon={lightBulb}
      hotkey="H"
      label={t("ui.hint")}
      title={t("ui.hintAbout")}
      pressed={shown}
      disabled={acting === undefined && !shown}
      onClick={toggle}
    >
      {t("ui.hint")}
    </UnrankButton>
  );
}

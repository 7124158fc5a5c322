// The large button between two turns of Hidden Words, which rolls the dice or skips a bot's turn.

import rollingDice from "game-icon:rolling-dices";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../ui/button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { useDelayedFlag } from "../../../ui/use-delayed-flag.ts";

const GUARD_MS = 1000;

interface NextStepButtonProps {
  readonly step: "roll" | "skip";
  /**
   * Whether a turn has just ended. The button then waits a moment, so that a late tap or Enter does not start the next.
   */
  readonly guarded: boolean;
  readonly onPress: () => void;
}

export function NextStepButton({ step, guarded, onPress }: NextStepButtonProps): ReactNode {
  const t = useText();
  const button = useRef<HTMLButtonElement>(null);
  const armed = useDelayedFlag(true, guarded ? GUARD_MS : 0);
  useEffect(() => {
    if (armed && document.activeElement === document.body) button.current?.focus();
  }, [armed]);
  return (
    <Button
      ref={button}
      className="large"
      primary={step === "roll"}
      icon={step === "roll" ? rollingDice : UI_ICONS.play}
      disabled={!armed}
      onClick={onPress}
    >
      {t(`play.${step}`)}
    </Button>
  );
}
